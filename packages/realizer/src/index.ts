export {
  checkEnglish,
  createRealizerGate,
  REALIZER_RULES,
  type RealizerGate,
  type RealizerOptions,
  textOrDisclosure,
} from "./check-english";
export { checkSurface, type SurfaceOptions, type SurfaceVerdict } from "./check-surface";
export type { RealizerContext } from "./context";
export { DISCLOSURE } from "./disclosure";
export type { Vocabulary } from "./vocabulary";
