import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartConfiguration,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from "chart.js";
import { useEffect, useRef } from "preact/hooks";
import { formatCell, labelOf } from "./format";

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(CategoryScale, LinearScale, Legend, Tooltip);
// The colours here work on the light page and on the dark one.
Chart.defaults.borderColor = "#74838c30";
Chart.defaults.animation = false;
Chart.defaults.maintainAspectRatio = false;
Chart.defaults.font.family = "system-ui, sans-serif";
const COLOURS = ["#0f8b9c", "#d9730d", "#8662d6", "#3f9a48", "#d04a78", "#8a7d2b"];
const LABEL_WIDTH = 170;
const POINTS = ["circle", "rect", "triangle", "rectRot"] as const;

type Row = Record<string, unknown>;

const memberOf = (row: Row | undefined, name: string) => Object.keys(row ?? {}).find((key) => key.endsWith(`.${name}`));
const cell = (row: Row, name: string) => row[memberOf(row, name) ?? ""];
const GROUPS = ["sensor", "equipment", "type", "shift", "weekday", "hourOfDay"];
const periodOf = (row: Row) =>
  String(formatCell("compareDateRange", row.compareDateRange) ?? "").replace(" to ", ": to ");
const nameOf = (row: Row) =>
  [...GROUPS.map((name) => cell(row, name) ?? ""), periodOf(row)].filter((name) => name !== "").join(": ");
const measuresOf = (rows: Row[], unit: string) =>
  (unit ? ["minimum", "average", "maximum", "first", "latest"] : ["count"]).filter((name) => memberOf(rows[0], name));

function groupBy(rows: Row[], keyOf: (row: Row) => string): [string, Row[]][] {
  return [...new Set(rows.map(keyOf))].map((key) => [key, rows.filter((row) => keyOf(row) === key)]);
}

function series(label: string, index: number) {
  const colour = COLOURS[index % COLOURS.length];
  return { label, borderColor: colour, backgroundColor: colour, maxBarThickness: 28 };
}

/** One chart for each unit, so that no axis mixes two. */
export function Charts({ rows }: { rows: Row[] }) {
  return (
    <>
      {groupBy(rows, (row) => String(cell(row, "unit") ?? "")).map(([unit, inUnit]) => (
        <UnitChart key={unit} unit={unit} rows={inUnit} />
      ))}
    </>
  );
}

function UnitChart({ unit, rows }: { unit: string; rows: Row[] }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const timed = memberOf(rows[0], "time") !== undefined;
  useEffect(() => {
    if (!canvas.current) return undefined;
    Chart.defaults.color = getComputedStyle(canvas.current).color;
    const chart = new Chart(canvas.current, (timed ? overTime : sideBySide)(rows, unit));
    return () => chart.destroy();
  }, [rows, unit, timed]);
  // Each bar has room for every line of its label, so that none is skipped.
  const lines = rows.reduce((sum, row) => sum + Math.max(2, nameOf(row).split(": ").length) + 1, 0);
  if (measuresOf(rows, unit).length === 0) return null;
  return (
    <div
      ref={(box) => box?.style.setProperty("--lines", timed ? "" : String(lines))}
      class="chart muted"
      role="img"
      aria-label={`Chart of ${unit || "counts"}. The table below has the same figures.`}
    >
      <canvas ref={canvas} />
    </div>
  );
}

function sideBySide(rows: Row[], unit: string): ChartConfiguration {
  const datasets = measuresOf(rows, unit).map((measure, index) => ({
    ...series(labelOf(measure), index),
    data: rows.map((row) => Number(cell(row, measure))),
  }));
  return {
    type: "bar",
    data: { labels: rows.map((row) => nameOf(row).split(": ")), datasets },
    options: {
      indexAxis: "y",
      scales: {
        x: { title: { display: true, text: unit || "Count" }, ticks: unit ? {} : { precision: 0 } },
        y: { ticks: { autoSkip: false } },
      },
      plugins: { legend: { display: datasets.length > 1 } },
    },
  };
}

/** The axis is linear in time, so a stretch with no rows shows as a gap. */
function overTime(rows: Row[], unit: string): ChartConfiguration {
  const timeOf = (row: Row) => String(cell(row, "time"));
  // Times are on the site's clock. Read as UTC, they are spaced the same whatever the browser's zone.
  const xOf = (row: Row) => Date.parse(timeOf(row).includes("T") ? `${timeOf(row)}Z` : timeOf(row));
  const labels = new Map(rows.map((row) => [xOf(row), timeOf(row).replace("T", " ")]));
  const datasets = groupBy(rows, nameOf).map(([name, own], index) => ({
    ...series(name || "Count", index),
    data: own.map((row) => ({ x: xOf(row), y: Number(cell(row, unit ? "average" : "count")) })),
    borderWidth: 2,
    barThickness: rows.length > 30 ? 4 : 10,
    grouped: false,
    clip: false as const,
    pointStyle: POINTS[index % POINTS.length],
    pointRadius: own.length > 100 ? 0 : 3,
  }));
  return {
    type: unit ? "line" : "bar",
    data: { datasets },
    options: {
      layout: { padding: { right: 8 } },
      interaction: { mode: "nearest", axis: "x", intersect: false },
      scales: {
        x: {
          type: "linear",
          bounds: "data",
          offset: false,
          grid: { display: false },
          afterBuildTicks(axis) {
            axis.ticks = spaced([...labels.keys()], (LABEL_WIDTH * (axis.max - axis.min)) / axis.chart.width);
          },
          ticks: { callback: (value) => labels.get(Number(value)), maxRotation: 0, autoSkip: false },
        },
        y: { title: { display: true, text: unit ? `Average, ${unit}` : "Count" }, ticks: unit ? {} : { precision: 0 } },
      },
      plugins: {
        legend: { labels: { usePointStyle: true, boxHeight: 7 } },
        tooltip: { callbacks: { title: ([item]) => labels.get(item?.parsed.x ?? 0) } },
      },
    },
  };
}

/** Ticks at least `gap` apart. The chart's own skipping takes them to be evenly spaced, and alarms are not. */
function spaced(values: number[], gap: number): { value: number }[] {
  const ticks: { value: number }[] = [];
  for (const value of values.sort((a, b) => a - b)) {
    if (value - (ticks.at(-1)?.value ?? Number.NEGATIVE_INFINITY) >= gap) ticks.push({ value });
  }
  return ticks;
}
