package dev.opdef.processor.format;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Optional;

/** Finds the methods behind a custom directive. */
public interface CustomDirectives {
  /** The class with a directive's methods; {@code lossless} if their author says so. */
  record Directive(ClassName owner, boolean lossless) {}

  /**
   * Returns the methods that suit the directive, or reports why there are none.
   *
   * @param guard whether it opens an optional group, so that its parser must say if it was there
   */
  Optional<Directive> find(int offset, String name, List<FormatElement> arguments, boolean guard);
}
