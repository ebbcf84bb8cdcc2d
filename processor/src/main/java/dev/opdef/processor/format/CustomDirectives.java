package dev.opdef.processor.format;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Optional;

/** Finds the methods behind a custom directive. */
public interface CustomDirectives {
  /**
   * Returns the class whose methods suit the directive, or reports why there is none.
   *
   * @param guard whether it opens an optional group, so that its parser must say if it was there
   */
  Optional<ClassName> ownerOf(
      int offset, String name, List<FormatElement> arguments, boolean guard);
}
