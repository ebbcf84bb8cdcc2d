package dev.opdef.processor.format;

import com.palantir.javapoet.ClassName;
import dev.opdef.processor.model.WrittenModel;
import java.util.List;
import java.util.Optional;

/** Finds the methods behind a custom directive. */
public interface CustomDirectives {
  /**
   * A directive's methods.
   *
   * @param owner the class that has them
   * @param lossless whether their author says that they lose nothing
   * @param written what one types for it, if its print method says that
   */
  record Directive(ClassName owner, boolean lossless, Optional<WrittenModel> written) {}

  /**
   * Returns the methods that suit the directive, or reports why there are none.
   *
   * @param guard whether it opens an optional group, so that its parser must say if it was there
   */
  Optional<Directive> find(int offset, String name, List<FormatElement> arguments, boolean guard);
}
