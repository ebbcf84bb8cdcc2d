package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.opdef.ir.rewrite.RuleExample;
import dev.opdef.ir.rewrite.Tolerance;
import java.util.List;

/**
 * One {@code @Rewrite} method.
 *
 * @param root the op or family that it rewrites
 * @param rootType that class as a parameter takes it
 * @param holdsForHeirs whether the root is a family
 */
public record RewriteModel(
    Description description,
    String method,
    boolean isStatic,
    ClassName root,
    TypeName rootType,
    boolean holdsForHeirs,
    PatternModel pattern,
    Answer answer) {
  /**
   * What the reference says of a rule.
   *
   * @param name as diagnostics and options call it
   * @param javaName the canonical name of its class, a {@code #} and that of its method
   * @param doc its Javadoc; may be empty for a rule of another jar
   */
  public record Description(
      String name, String javaName, String doc, List<RuleExample> examples, Tolerance tolerance) {}

  /** How a rule answers. */
  public enum Answer {
    REPLACES,
    MAY_REPLACE,
    EDITS
  }

  /** Returns whether the rule has nothing to build with, and so gives what is there already. */
  public boolean onlyRemoves() {
    return answer != Answer.EDITS
        && pattern.inputs().stream()
            .allMatch(
                input -> input instanceof PatternModel.Binding || input == PatternModel.Given.ROOT);
  }
}
