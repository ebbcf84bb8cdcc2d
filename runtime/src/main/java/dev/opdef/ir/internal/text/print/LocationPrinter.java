package dev.opdef.ir.internal.text.print;

import dev.opdef.ir.location.BinaryLocation;
import dev.opdef.ir.location.CallSiteLocation;
import dev.opdef.ir.location.FileLocation;
import dev.opdef.ir.location.FusedLocation;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.location.NameLocation;
import dev.opdef.ir.location.UnknownLocation;
import dev.opdef.ir.text.Printer;

/** Spells out what stands inside {@code loc(...)}. */
final class LocationPrinter {
  private LocationPrinter() {}

  static void print(TextPrinter printer, Location location) {
    if (location instanceof FileLocation file) {
      file(printer, file);
    } else if (location instanceof NameLocation name) {
      printer.string(name.name());
      if (!(name.child() instanceof UnknownLocation)) {
        nested(printer, "(", name.child()).text(")");
      }
    } else if (location instanceof CallSiteLocation call) {
      nested(printer, "callsite(", call.callee());
      nested(printer, " at ", call.caller()).text(")");
    } else if (location instanceof FusedLocation fused) {
      fused(printer, fused);
    } else if (location instanceof BinaryLocation binary) {
      FileLocation word = Location.file(binary.file(), 0, binary.wordOffset());
      file(printer.string(binary.instruction()).text("("), word);
      printer.text(")");
    } else {
      printer.text("unknown");
    }
  }

  private static Printer nested(TextPrinter printer, String before, Location location) {
    printer.text(before);
    if (!printer.printAlias(location)) {
      print(printer, location);
    }
    return printer;
  }

  private static void file(Printer printer, FileLocation file) {
    printer.string(file.file()).text(":").integer(Integer.toUnsignedLong(file.line()));
    printer.text(":").integer(Integer.toUnsignedLong(file.column()));
    if (file.endLine() != file.line() || file.endColumn() != file.column()) {
      printer.text(" to ");
      if (file.endLine() != file.line()) {
        printer.integer(Integer.toUnsignedLong(file.endLine()));
      }
      printer.text(":").integer(Integer.toUnsignedLong(file.endColumn()));
    }
  }

  private static void fused(TextPrinter printer, FusedLocation fused) {
    printer.text("fused");
    if (fused.metadata().isPresent()) {
      printer.text("<").attribute(fused.metadata().get()).text(">");
    }
    String before = "[";
    for (Location part : fused.locations()) {
      nested(printer, before, part);
      before = ", ";
    }
    printer.text("]");
  }
}
