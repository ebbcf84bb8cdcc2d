package dev.opdef.ir.rewrite;

import java.util.List;

/**
 * The generated code of the rules that one type declares.
 *
 * @hidden
 */
public interface RuleHolder {
  /** Returns the rules, in the order in which they are tried. */
  List<RewriteRule> rules();
}
