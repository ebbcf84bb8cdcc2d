package dev.opdef.processor.check;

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

/** Checks that no two declarations claim one name or one opcode. */
public final class Claims {
  private final Reporter reporter;
  private final Map<String, Declaration> owners = new HashMap<>();

  public Claims(Reporter reporter) {
    this.reporter = reporter;
  }

  /** Claims an op's names and opcode, and returns whether all were free. */
  public boolean claim(OpModel op) {
    boolean free = claimNames("the op name ", op.name(), op.formerNames(), op.declaration());
    if (op.opcode().isPresent()) {
      String set = op.instructionSet().map(Namespace::name).orElse(op.dialect().name());
      free &= claim("opcode " + op.opcode().getAsInt() + " of " + set, op.declaration(), Mistake.DUPLICATE_OPCODE);
    }
    return free;
  }

  /** Claims the names of a type or attribute, and returns whether all were free. */
  public boolean claim(ParameterizedModel model) {
    String prefix = model.name().substring(0, model.name().length() - model.mnemonic().length());
    return claimNames("the name " + prefix, model.mnemonic(), model.formerNames(), model.declaration());
  }

  /** Claims the name of an enum's attribute, and returns whether it was free. */
  public boolean claim(EnumModel model) {
    return !model.isNamed() || claimNames("the name ", model.name(), List.of(), model.declaration());
  }

  private boolean claimNames(String what, String name, List<String> formerNames, Declaration claimant) {
    boolean free = claim(what + name, claimant, Mistake.DUPLICATE_NAME);
    for (String former : formerNames) {
      free &= claim(what + former, claimant, Mistake.DUPLICATE_NAME);
    }
    return free;
  }

  private boolean claim(String what, Declaration claimant, Mistake mistake) {
    Declaration owner = owners.putIfAbsent(what, claimant);
    if (owner != null) {
      reporter.error(mistake, claimant.place(), what + " is already taken by " + owner.type().canonicalName());
    }
    return owner == null;
  }
}
