// Dédé's own pictures, each one stroked path in a box of 24 by 24.

export const PAWN = "M12 3a3.5 3.5 0 1 0 .01 0zM10.5 10c0 4-1 7-4.5 10.5h12C14.5 17 13.5 14 13.5 10z";
export const UNICORN = "M8 22c0-4 4-5 4-8l-5 3-2-3 6-6 3-3 1 3c5 2 6 7 5 14zM9 9.5L3 2M12 10.5h.1";
export const PEGASUS = "M3 21l1-7-2-1 3-5 3 5h9l3 2v6M7 21v-3h9v3M10 13c0-6 4-10 11-10-1 5-3 8-7 10";
export const CENTAUR = "M9 2a2 2 0 1 0 .01 0zM9 7v6h9l3 3M8 22v-9M8 17h10M18 13v9M9 9H2M4 4c-3 3-3 7 0 10";
export const CHIMERA = "M12 3l3 3 5-3-1 6 3 3-3 3v4h-4l-3 3-3-3H5v-4l-3-3 3-3-1-6 5 3zM9 11h.1M15 11h.1M10 15h4l-2 2z";
export const STRIPED_EGG = "M12 2c4 0 8 8 8 12a8 8 0 0 1-16 0c0-4 4-12 8-12zM7 8h10M4 14l4 2 4-3 4 3 4-2";
export const TWO_DICE = "M2 10h12v12H2zM10 10V2h12v12h-8M6 14h.1M10 18h.1M16.5 7.5h.1";
export const TWO_PAWNS = "M6.5 4a2.5 2.5 0 1 0 .01 0zM6.5 10L3 20h7zM17.5 4a2.5 2.5 0 1 0 .01 0zM17.5 10L14 20h7z";
export const CROSSROADS = "M12 2v20M2 12h20M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3";
export const SHORTCUT = "M3 20C3 4 12 2 14 4M7 19h.1M11 16h.1M15 13l6-5M16 7l5 1-1 5";
export const SPARKLES = "M9 6l2 5 5 2-5 2-2 6-2-6-5-2 5-2zM18 2v6M15 5h6M19 16v4M17 18h4";
export const WEB = "M12 2v20M3 7l18 10M3 17L21 7M12 5l6 3.5v7L12 19l-6-3.5v-7z";
export const PURSE = "M9 7L7 3h10l-2 4c8 6 7 14-3 14S1 13 9 7zM9 7h6M12 12v5";
export const JAWS = "M3 10c0-9 18-9 18 0l-3-2-3 3-3-3-3 3-3-3zM3 15c0 9 18 9 18 0l-3 2-3-2-3 2-3-2-3 2z";
