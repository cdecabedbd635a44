// Keeps a failure in drawing one part of a page from taking the rest with it.

import { useEffect, useErrorBoundary } from "./view.js";

/** Draws its children, or `fallback(error)` if they throw. They are tried again when `retryOn` changes. */
export function Boundary({ fallback, retryOn, children }) {
  // Preact calls this as a method, which the browser's own `reportError` refuses.
  const [error, retry] = useErrorBoundary((thrown) => reportError(thrown));
  useEffect(() => void (error && retry()), [retryOn]);
  return error ? fallback(error) : children;
}
