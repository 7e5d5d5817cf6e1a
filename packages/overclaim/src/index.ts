export * from "./builders";
export * from "./readers";
