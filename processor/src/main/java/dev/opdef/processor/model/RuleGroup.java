package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.internal.GeneratedNames;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/**
 * The rules that one op, family or set declares, in the order in which they are tried.
 *
 * @param set what names them, if they stand apart from their ops
 */
public record RuleGroup(TypeElement element, Optional<Named> set, List<RewriteModel> rules) {
  /** A {@code @RuleSetDef}. */
  public record Named(String name, boolean byDefault, Declaration declaration) {}

  /** Returns the class that holds the rules. */
  public ClassName declarer() {
    return ClassName.get(element);
  }

  /** Returns the class that is generated for them. */
  public ClassName holder() {
    ClassName implementation = Names.implementation(declarer());
    return set.isPresent()
        ? implementation
        : implementation.peerClass(GeneratedNames.rulesFor(declarer().simpleNames()));
  }
}
