export { AnyTable as BattleTable } from "./any.js";
