package dev.opdef.tools.internal.ods;

import dev.opdef.tools.OdsException;
import dev.opdef.tools.OdsImporter;
import dev.opdef.tools.internal.ods.scope.Concessions;
import dev.opdef.tools.internal.ods.scope.Inventory;
import dev.opdef.tools.internal.ods.source.Part;
import dev.opdef.tools.internal.ods.source.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Writes declarations until they compile. Each part that the processor or the compiler refuses is
 * given up, so their rules need not be known here.
 */
public final class Import {
  /** What to give up of a declaration, and why. */
  private record Remedy(SourceFile file, Part part, String reason) {
    String origin() {
      return file.declaration().origin();
    }
  }

  private final Inventory inventory;
  private final Compiler compiler;
  private final Concessions concessions = new Concessions();

  private Import(Inventory inventory, Compiler compiler) {
    this.inventory = inventory;
    this.compiler = compiler;
  }

  /** Returns sources that compile against this program's classes and some libraries. */
  public static OdsImporter.Result run(Inventory inventory, List<Path> libraries)
      throws IOException {
    if (inventory.dialects().isEmpty()) {
      return new OdsImporter.Result(Map.of(), List.of());
    }
    try (Compiler compiler = new Compiler(libraries)) {
      return new Import(inventory, compiler).result();
    }
  }

  private OdsImporter.Result result() throws IOException {
    while (true) {
      settle();
      Attempt attempt = new Attempt(inventory, concessions, true);
      compiler.update(attempt.texts());
      if (concede(attempt, compiler.compile()).isEmpty()) {
        return new OdsImporter.Result(attempt.texts(), attempt.summaries());
      }
    }
  }

  /**
   * Checks what has changed until nothing is refused. Without families, each op takes its own
   * blame.
   */
  private void settle() throws IOException {
    Set<Path> blamed = Set.of();
    do {
      Attempt attempt = new Attempt(inventory, concessions, false);
      Set<Path> doubtful = compiler.update(attempt.texts());
      blamed.stream().filter(path -> attempt.file(path).isPresent()).forEach(doubtful::add);
      doubtful.addAll(attempt.packages());
      blamed = concede(attempt, compiler.check(doubtful));
    } while (!blamed.isEmpty());
  }

  /** Gives up what the complaints are about, and returns the files that they were in. */
  private Set<Path> concede(Attempt attempt, List<Compiler.Complaint> complaints) {

    List<Remedy> remedies =
        complaints.stream().flatMap(complaint -> remedy(attempt, complaint).stream()).toList();
    Set<Path> blamed = new HashSet<>();
    for (List<Remedy> ofOne :
        remedies.stream()
            .collect(Collectors.groupingBy(Remedy::origin, LinkedHashMap::new, Collectors.toList()))
            .values()) {
      // A fault in a small part often shows in the larger ones too, which may be sound without it.
      Part.Kind smallest =
          ofOne.stream()
              .map(remedy -> remedy.part().kind())
              .min(Comparator.naturalOrder())
              .orElseThrow();
      for (Remedy remedy : ofOne) {
        if (remedy.part().kind() == smallest) {
          concessions.add(remedy.origin(), remedy.part(), remedy.reason());
          blamed.add(remedy.file().declaration().type().path());
        }
      }
    }
    return blamed;
  }

  private Optional<Remedy> remedy(Attempt attempt, Compiler.Complaint complaint) {
    Optional<SourceFile> own = complaint.file().flatMap(attempt::file);
    SourceFile file =
        own.or(() -> complaint.file().flatMap(attempt::sourceOf))
            .orElseThrow(() -> failure(complaint));
    if (complaint.tag().equals("OpdefDuplicateName")
        && inventory.isLoaded(file.declaration().origin())) {
      throw new OdsException(
          "'"
              + file.declaration().origin()
              + "' is declared by a loaded dialect already; import only what is missing (--missing)");
    }
    Part blamed = own.isPresent() ? file.partAt(complaint.line()) : Part.DETAILS;
    if (blamed.equals(Part.FORMAT)) {
      blamed =
          switch (complaint.tag()) {
            case "OpdefFormatAmbiguous" -> Part.CLARITY;
            case "OpdefFormatUnknownType" -> Part.OPERAND_TYPES;
            default -> blamed;
          };
    }
    String origin = file.declaration().origin();
    boolean isHelper =
        inventory.dialects().stream().anyMatch(dialect -> dialect.origin().equals(origin));
    Optional<Part> part = concessions.remedy(origin, isHelper ? Part.DETAILS : blamed);
    if (!complaint.isError()) {
      // A warning is not worth more than the part that it points at.
      return part.filter(each -> each.kind().compareTo(Part.Kind.DETAILS) < 0)
          .map(each -> new Remedy(file, each, complaint.message()));
    }
    return Optional.of(
        new Remedy(
            file,
            part.filter(each -> !(isHelper && each.equals(Part.DECLARATION)))
                .orElseThrow(() -> failure(complaint)),
            complaint.message()));
  }

  private static OdsException failure(Compiler.Complaint complaint) {
    String place = complaint.file().map(file -> file + ": ").orElse("");
    return new OdsException(
        "cannot write declarations that compile: " + place + complaint.message());
  }
}
