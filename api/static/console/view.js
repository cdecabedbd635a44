// The view library: Preact with htm. Whatever is put into a template stays text, so a name can never become markup.

export { html, render, useEffect, useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } from "../vendor/htm-preact.js";
