import { expect, it } from "vitest";
import { readSettings } from "./settings";

it("needs no setting, and then listens on loopback with no model", () => {
  expect(readSettings({ PORT: " ", MODEL_NAME: "" })).toMatchObject({ HOST: "127.0.0.1", PORT: 3000, DEMO_DATA: true });
});

it.each([
  [{ HOST: "0.0.0.0" }, "API_TOKEN is needed when HOST (0.0.0.0) is not a loopback address"],
  [{ HOST: "127.example.com" }, "API_TOKEN is needed"],
  [{ API_TOKEN: "short" }, "API_TOKEN must be at least 16"],
  [{ PORT: "http" }, "PORT must be a whole number from 0 to 65535"],
  [{ MODEL_TIMEOUT_MS: "30s" }, "MODEL_TIMEOUT_MS must be a whole number"],
  [{ SITE_TIME_ZONE: "London" }, "SITE_TIME_ZONE must be a name"],
  [{ SITE_TIME_ZONE: "+01:00" }, "SITE_TIME_ZONE must be a name"],
  [{ DEMO_DATA: "maybe" }, "DEMO_DATA must be true or false"],
  [{ MODEL_BASE_URL: "localhost:11434", MODEL_NAME: "m" }, "MODEL_BASE_URL must be an http"],
  [{ MODEL_BASE_URL: "http://localhost:11434/v1" }, "MODEL_NAME is needed"],
  [{ MODEL_API_KEY: "key" }, "MODEL_BASE_URL is needed"],
])("refuses %j", (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});

it("takes another address once there is a token", () => {
  expect(readSettings({ HOST: "0.0.0.0", API_TOKEN: "0123456789abcdef" }).HOST).toBe("0.0.0.0");
});

it("lists every fault, and repeats no secret", () => {
  const read = () => readSettings({ PORT: "-1", DATABASE_URL: "mysql://me:hunter2@localhost/plant" });
  expect(read).toThrow(/PORT.*\n.*DATABASE_URL/);
  expect(read).not.toThrow("hunter2");
});
