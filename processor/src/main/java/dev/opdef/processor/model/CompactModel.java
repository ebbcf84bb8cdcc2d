package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Optional;

/**
 * How a type or an attribute is encoded in bytecode.
 *
 * @param encoding the hand-written encoding; without one, the fields are generated
 */
public record CompactModel(
    List<Integer> codes, Optional<ClassName> encoding, List<CompactModel.Field> fields) {
  /** A parameter, and whether its integers are written as signed ones. */
  public record Field(ParameterModel parameter, boolean signed) {}
}
