/**
 * Keeps a declaration true to families in other jars, which may have changed since it was compiled.
 *
 * <p>As a declaration is loaded, {@link dev.opdef.ir.internal.family.Heir} compares the facts that
 * it was compiled with to its families' own. Only if they differ, or one side has none, does {@link
 * dev.opdef.ir.internal.family.Gains} look at the classes. It takes on verifiers and attributes
 * that may be absent, and refuses any other change.
 */
@NullMarked
package dev.opdef.ir.internal.family;

import org.jspecify.annotations.NullMarked;
