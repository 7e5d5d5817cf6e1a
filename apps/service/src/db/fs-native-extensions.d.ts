// The package is held at 1.5, which has no types of its own: 1.6 crashes as it loads on Node 20.
declare module "fs-native-extensions" {
  export function tryLock(file: number): boolean;
}
