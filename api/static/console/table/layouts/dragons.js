export { AnyTable as DragonsTable } from "./any.js";
