package dev.opdef.ir;

/** How {@link Operations#walk} goes on after an op. */
public enum WalkStep {
  /** Visit the ops inside it, and then those after it. */
  ENTER,
  /** Pass over the ops inside it. */
  SKIP,
  /** Visit no more. */
  STOP
}
