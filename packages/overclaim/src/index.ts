// Each part is an entry point of its own, so a bundler drops the parts that are not used.
export * from "./builders";
export * from "./check";
export * from "./readers";
