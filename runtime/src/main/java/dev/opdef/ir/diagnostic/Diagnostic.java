package dev.opdef.ir.diagnostic;

import dev.opdef.ir.location.BinaryLocation;
import dev.opdef.ir.location.CallSiteLocation;
import dev.opdef.ir.location.FileLocation;
import dev.opdef.ir.location.FusedLocation;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.location.NameLocation;
import dev.opdef.ir.location.UnknownLocation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A message about a place in the input.
 *
 * @param severity how grave it is
 * @param location what it is about
 * @param message the text, with no location and no severity
 * @param notes more about it, perhaps at other places
 */
public record Diagnostic(
    Severity severity, Location location, String message, List<Diagnostic> notes) {
  /** Copies the notes. */
  public Diagnostic {
    notes = List.copyOf(notes);
  }

  /** Returns an error with no notes. */
  public static Diagnostic error(Location location, String message) {
    return new Diagnostic(Severity.ERROR, location, message, List.of());
  }

  /** Returns a warning with no notes. */
  public static Diagnostic warning(Location location, String message) {
    return new Diagnostic(Severity.WARNING, location, message, List.of());
  }

  /** Returns this diagnostic with one more note. */
  public Diagnostic withNote(Location noteLocation, String note) {
    List<Diagnostic> more = new ArrayList<>(notes);
    more.add(new Diagnostic(Severity.NOTE, noteLocation, note, List.of()));
    return new Diagnostic(severity, location, message, more);
  }

  /** Returns the first place in a text file that the location holds, looking into its parts. */
  public Optional<FileLocation> fileLocation() {
    return place(location) instanceof FileLocation file ? Optional.of(file) : Optional.empty();
  }

  /** Returns {@code file:line:column: error: message}, without the notes. */
  public String headline() {
    return prefix() + severity + ": " + message;
  }

  private String prefix() {
    Location place = place(location);
    if (place instanceof FileLocation file) {
      return file.file()
          + ":"
          + Integer.toUnsignedString(file.line())
          + ":"
          + Integer.toUnsignedString(file.column())
          + ": ";
    }
    if (place instanceof BinaryLocation binary) {
      String instruction = binary.instruction().isEmpty() ? "" : " (" + binary.instruction() + ")";
      return binary.file() + ": word " + binary.wordOffset() + instruction + ": ";
    }
    return location instanceof UnknownLocation ? "" : location + ": ";
  }

  private static Location place(Location location) {
    if (location instanceof NameLocation name) {
      return place(name.child());
    }
    if (location instanceof CallSiteLocation call) {
      return firstPlace(List.of(call.callee(), call.caller()));
    }
    return location instanceof FusedLocation fused ? firstPlace(fused.locations()) : location;
  }

  private static Location firstPlace(List<Location> locations) {
    for (Location location : locations) {
      Location place = place(location);
      if (!(place instanceof UnknownLocation)) {
        return place;
      }
    }
    return Location.UNKNOWN;
  }

  /** Returns the headline, and a line for each note. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(headline());
    for (Diagnostic note : notes) {
      text.append('\n').append(note);
    }
    return text.toString();
  }
}
