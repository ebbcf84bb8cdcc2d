/**
 * Simplifies IR by the rules, laws and meanings that its ops declare.
 *
 * <p>A {@link Canonicalizer} folds constants, fires rules and erases what is dead, until nothing
 * changes:
 *
 * <pre>{@code
 * List<Diagnostic> warnings = Canonicalizer.of(context).run(module);
 * }</pre>
 *
 * <p>A rule is a {@link dev.opdef.dsl.Rewrite} method. It may take a {@link Rewriter}, which makes
 * constants and inlines regions. At run time each is a {@link RewriteRule}, with its {@link
 * RuleExample}s: {@link RewriteRule#of} lists those of an op, and a {@link RuleSet} those that
 * stand apart from their ops.
 */
@NullMarked
package dev.opdef.ir.rewrite;

import org.jspecify.annotations.NullMarked;
