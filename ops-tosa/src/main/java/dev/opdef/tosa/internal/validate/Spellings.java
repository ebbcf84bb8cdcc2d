package dev.opdef.tosa.internal.validate;

import dev.opdef.tosa.Extension;
import dev.opdef.tosa.Level;
import dev.opdef.tosa.Profile;
import dev.opdef.tosa.SpecificationVersion;
import dev.opdef.tosa.TosaAttributes;

/** The names by which text and messages know the parts of a target. */
public final class Spellings {
  private Spellings() {}

  /** Returns a version's name. */
  public static String of(SpecificationVersion version) {
    return TosaAttributes.specificationVersionKind().spellingOf(version);
  }

  /** Returns a level's name. */
  public static String of(Level level) {
    return TosaAttributes.levelKind().spellingOf(level);
  }

  /** Returns a profile's name. */
  public static String of(Profile profile) {
    return TosaAttributes.profileKind().spellingOf(profile);
  }

  /** Returns an extension's name. */
  public static String of(Extension extension) {
    return TosaAttributes.extensionKind().spellingOf(extension);
  }
}
