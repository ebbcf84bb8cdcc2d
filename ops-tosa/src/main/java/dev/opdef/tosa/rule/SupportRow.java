package dev.opdef.tosa.rule;

import dev.opdef.tosa.Extension;
import dev.opdef.tosa.Profile;
import dev.opdef.tosa.SpecificationVersion;
import dev.opdef.tosa.dsl.DataType;
import dev.opdef.tosa.dsl.Role;
import java.util.List;

/** One row of an op's supported types. */
public record SupportRow(
    List<DataType> type,
    List<DataType> weight,
    List<DataType> scale,
    List<DataType> index,
    List<DataType> accumulator,
    List<DataType> output,
    SpecificationVersion since,
    List<Profile> profiles,
    List<Extension> extensions,
    boolean extensionsOfTypes) {
  /** Returns the types in one column. */
  public List<DataType> column(Role role) {
    return switch (role) {
      case TYPE -> type;
      case WEIGHT -> weight;
      case SCALE -> scale;
      case INDEX -> index;
      case ACCUMULATOR -> accumulator;
      case OUTPUT -> output;
    };
  }
}
