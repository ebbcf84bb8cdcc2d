package dev.opdef.processor.check;

import dev.opdef.processor.model.CompactModel;
import dev.opdef.processor.model.Declaration;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.Namespace;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.ParameterizedModel;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Reporter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Checks that no two declarations, here or in another jar, claim one name or one opcode. */
public final class Claims {
  private record Claim(String dialect, String owner) {}

  private final Reporter reporter;
  private final ClaimFiles files;
  private final Predicate<String> inSource;
  private final Map<String, Claim> granted = new HashMap<>();

  /** Makes the check for a compilation whose classes {@code inSource} knows by name. */
  public Claims(Reporter reporter, ClaimFiles files, Predicate<String> inSource) {
    this.reporter = reporter;
    this.files = files;
    this.inSource = inSource;
  }

  /** Claims an op's names and opcode, and returns whether all were free. */
  public boolean claim(OpModel op) {
    if (op.givesWay()) {
      return true;
    }
    Stream<String> names = Stream.concat(Stream.of(op.name()), op.formerNames().stream());
    boolean free =
        claimNames(op.dialect(), names.map(name -> "the op name " + name), op.declaration());
    if (op.opcode().isPresent()) {
      String set = op.instructionSet().map(Namespace::name).orElse(op.dialect().name());
      free &=
          claim(
              op.dialect(),
              "opcode " + op.opcode().getAsInt() + " of " + set,
              op.declaration(),
              Mistake.DUPLICATE_OPCODE);
    }
    return free;
  }

  /** Claims the names and codes of a type or attribute, and returns whether all were free. */
  public boolean claim(ParameterizedModel model) {
    String prefix = model.name().substring(0, model.name().length() - model.mnemonic().length());
    Stream<String> names = Stream.concat(Stream.of(model.mnemonic()), model.formerNames().stream());
    boolean free =
        claimNames(
            model.dialect(), names.map(name -> "the name " + prefix + name), model.declaration());
    if (model.instruction().isPresent()) {
      String opcode =
          "opcode " + model.instruction().get().opcode() + " of " + model.dialect().name();
      free &= claim(model.dialect(), opcode, model.declaration(), Mistake.DUPLICATE_OPCODE);
    }
    String among =
        " of the " + (model.isType() ? "types" : "attributes") + " of " + model.dialect().name();
    for (int code : model.compact().map(CompactModel::codes).orElse(List.of())) {
      free &=
          claim(
              model.dialect(),
              "the code " + code + among,
              model.declaration(),
              Mistake.BAD_ENCODING);
    }
    return free;
  }

  /** Claims the name of an enum's attribute, and returns whether it was free. */
  public boolean claim(EnumModel model) {
    return !model.isNamed()
        || claimNames(model.dialect(), Stream.of("the name " + model.name()), model.declaration());
  }

  /** Keeps what has been granted, for later rounds and for other jars. */
  public void record() {
    granted.forEach((what, claim) -> files.record(claim.dialect(), what, claim.owner()));
  }

  private boolean claimNames(Namespace dialect, Stream<String> names, Declaration claimant) {
    boolean free = true;
    for (String name : names.toList()) {
      free &= claim(dialect, name, claimant, Mistake.DUPLICATE_NAME);
    }
    return free;
  }

  private boolean claim(Namespace dialect, String what, Declaration claimant, Mistake mistake) {
    String circle = circleOf(dialect);
    Optional<String> owner =
        Optional.ofNullable(granted.get(what))
            .map(Claim::owner)
            .or(() -> files.ownerHere(circle, what))
            // A class that is being compiled anew has no say from its earlier build.
            .or(() -> files.ownerElsewhere(circle, what).filter(inSource.negate()));
    if (owner.isPresent()) {
      reporter.error(mistake, claimant.place(), what + " is already taken by " + owner.get());
    } else {
      granted.put(what, new Claim(circle, claimant.type().canonicalName()));
    }
    return owner.isEmpty();
  }

  /** Only dialects of equal standing can clash. Of any other two, one supersedes the other. */
  private static String circleOf(Namespace dialect) {
    if (dialect.standard()) {
      return dialect.prefix() + "-standard";
    }
    return dialect.partial() ? dialect.prefix() + "-partial" : dialect.prefix();
  }
}
