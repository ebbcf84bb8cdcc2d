package dev.opdef.spirv.availability;

import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.Version;
import java.util.List;

/** One use of {@link RequiresIf} or {@link Expects}. */
public sealed interface Conditional permits RequiresIf.Rule, Expects.Rule {
  /** Returns when it applies. */
  Condition when();

  /** Returns the capabilities of which it needs one. */
  List<Capability> capabilities();

  /** Returns the extensions of which it needs one. */
  List<Extension> extensions();

  /** Returns the first version that allows it. */
  Version since();

  /** Returns the last version that allows it. */
  Version until();

  /** Returns what a module must declare if it applies. */
  default Availability availability() {
    return new Availability(capabilities(), extensions(), since(), until());
  }
}
