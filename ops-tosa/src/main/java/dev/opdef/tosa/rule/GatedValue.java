package dev.opdef.tosa.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.tosa.Extension;
import dev.opdef.tosa.Profile;
import dev.opdef.tosa.SpecificationVersion;
import java.util.List;

/** What one value of an attribute asks of the target. */
public record GatedValue(
    AttributeMember<?> attribute,
    String is,
    SpecificationVersion since,
    List<Profile> profiles,
    List<Extension> extensions) {
  /** Returns whether {@code op} has the value. */
  public boolean appliesTo(Operation op) {
    return is.equals(String.valueOf(attribute.get(op)));
  }
}
