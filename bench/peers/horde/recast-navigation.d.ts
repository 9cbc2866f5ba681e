// The parts that the race uses. The package's own types import files without extensions, which Node's rules refuse.

declare module "recast-navigation" {
  interface Vector {
    x: number;
    y: number;
    z: number;
  }
  export class NavMesh {}
  export class Crowd {
    constructor(navMesh: NavMesh, options: { maxAgents: number; maxAgentRadius: number });
    addAgent(position: Vector, settings: object): { requestMoveTarget(goal: Vector): boolean; position(): Vector };
    update(seconds: number): void;
    destroy(): void;
  }
  export function init(): Promise<void>;
}

declare module "recast-navigation/generators" {
  export function generateSoloNavMesh(
    vertices: number[],
    triangles: number[],
    settings: object,
  ): { success: true; navMesh: import("recast-navigation").NavMesh } | { success: false; error: string };
}
