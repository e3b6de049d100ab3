import { oval, type Point, shape } from "./draw";

export function MarkArt(_: { kind: string }) {
  return <g>{shape(oval(0, 0, 17), "#fff", "#000")}</g>;
}

export function EarnsBadge(_: { kind: string }) {
  return <g>{shape(oval(0, 0, 15), "#fc3", "#000")}</g>;
}

export function RedRoadArt(_: { rate: number; good: string | null; angle: number; sign: Point }) {
  return <g>{shape(oval(0, 0, 15), "#c33", "#000")}</g>;
}
