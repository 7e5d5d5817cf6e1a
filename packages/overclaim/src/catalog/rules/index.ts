import { absenceAssertsWrongness } from "./absence-asserts-wrongness";
import { authoritativeNames } from "./authoritative-names";
import { counterAggregationUnstated } from "./counter-aggregation-unstated";
import { dataWithoutProvenance } from "./data-without-provenance";
import { declaredWithoutSearch } from "./declared-without-search";
import { emptyResultWithoutScope } from "./empty_result_without_scope";
import { failureAsSuccess } from "./failure_as_success";
import { inventoryWithoutCoverage } from "./inventory-without-coverage";
import { inventoryWithoutRender } from "./inventory-without-render";
import { malformedSemantics } from "./malformed-semantics";
import { projectionDeclarationChanged } from "./projection-declaration-changed";
import { projectionDeclarationUnreadable } from "./projection-declaration-unreadable";
import { refusalAssertsAbsence } from "./refusal-asserts-absence";
import { saidOverlap } from "./said-overlap";
import { seriesWithoutGrain } from "./series-without-grain";
import { sourceSaid } from "./source-said";
import { triageWithoutCoverage } from "./triage-without-coverage";
import { unsampledToolClass } from "./unsampled-tool-class";

/** In the order in which their findings are reported. */
export const RULES = [
  sourceSaid,
  saidOverlap,
  unsampledToolClass,
  projectionDeclarationChanged,
  projectionDeclarationUnreadable,
  refusalAssertsAbsence,
  absenceAssertsWrongness,
  authoritativeNames,
  malformedSemantics,
  seriesWithoutGrain,
  counterAggregationUnstated,
  dataWithoutProvenance,
  declaredWithoutSearch,
  triageWithoutCoverage,
  inventoryWithoutCoverage,
  inventoryWithoutRender,
  emptyResultWithoutScope,
  failureAsSuccess,
] as const;
