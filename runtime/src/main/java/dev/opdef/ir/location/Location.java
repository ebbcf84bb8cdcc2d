package dev.opdef.ir.location;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.internal.bytes.Utf8;
import java.util.List;

/** Where a piece of IR came from. As an attribute it is written {@code loc(...)}. */
public sealed interface Location extends Attribute
    permits UnknownLocation,
        FileLocation,
        NameLocation,
        FusedLocation,
        CallSiteLocation,
        BinaryLocation {
  /** The location that says nothing. */
  Location UNKNOWN = UnknownLocation.INSTANCE;

  /** Returns a place in a text file. Lines and columns count from 1, and columns count bytes. */
  static FileLocation file(String name, int line, int column) {
    return range(name, line, column, line, column);
  }

  /** Returns a stretch of a text file. */
  static FileLocation range(String name, int line, int column, int endLine, int endColumn) {
    return new FileLocation(Utf8.normalized(name), line, column, endLine, endColumn);
  }

  /** Returns a bare name, such as that of a layer in a model. */
  static NameLocation name(String name) {
    return name(name, UNKNOWN);
  }

  /** Returns a location with a name. */
  static NameLocation name(String name, Location child) {
    return new NameLocation(name, child);
  }

  /** Returns a location within a function, together with that of the call. */
  static CallSiteLocation callSite(Location callee, Location caller) {
    return new CallSiteLocation(callee, caller);
  }

  /** Returns several locations as one. Unknown and repeated ones are left out. */
  static Location fused(List<? extends Location> locations) {
    return FusedLocation.of(locations, null);
  }

  /** Returns several locations as one, with an attribute that says how they came together. */
  static Location fused(List<? extends Location> locations, Attribute metadata) {
    return FusedLocation.of(locations, metadata);
  }

  /** Returns a place in a binary of 32-bit words. The instruction's name may be empty. */
  static BinaryLocation binary(String file, int wordOffset, String instruction) {
    return new BinaryLocation(file, wordOffset, instruction);
  }
}
