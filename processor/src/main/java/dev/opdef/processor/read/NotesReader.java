package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Stated;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Written;
import dev.opdef.processor.javadoc.DocScanner;
import dev.opdef.processor.model.Inference;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.Notes;
import dev.opdef.processor.model.Statement;
import dev.opdef.processor.model.WrittenModel;
import dev.opdef.processor.read.Hierarchy.Method;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;

/** Reads what a declaration and its families tell the reference alone. */
final class NotesReader {
  private static final Pattern HIDDEN = Pattern.compile("^\\s*@hidden\\b", Pattern.MULTILINE);

  /** One paragraph that describes the method, and states no rule. */
  private static final Pattern ONLY_API =
      Pattern.compile("(?s)(?!.*<(?:p|pre|ul|ol)>)(?:Returns|\\{@return)\\s.*");

  private final Mirrors mirrors;
  private final Hierarchy hierarchy;

  NotesReader(Mirrors mirrors, Hierarchy hierarchy) {
    this.mirrors = mirrors;
    this.hierarchy = hierarchy;
  }

  Notes read(List<MemberModel> members, Optional<Inference> inference) {
    return new Notes(written(members), statements(inference));
  }

  /** A description goes with the syntax that it describes, so a later syntax discards it. */
  private Optional<WrittenModel> written(List<MemberModel> members) {
    Optional<Applied> found = Optional.empty();
    for (TypeElement type : hierarchy.types()) {
      Optional<Applied> own = Applied.find(type, Written.class);
      Optional<Applied> syntax = Applied.find(type, Syntax.class);
      if (own.isPresent() || Applied.find(type, Format.class).isPresent()) {
        found = own;
      } else if (syntax.isPresent()) {
        found = Applied.find(syntax.get().typeElement("value"), Written.class);
      }
    }
    return found.map(written -> new WrittenReader(mirrors, written).ofMembers(members));
  }

  private List<Statement> statements(Optional<Inference> inference) {
    Set<Statement> statements = new LinkedHashSet<>();
    for (Method method : hierarchy.methods()) {
      boolean infers =
          method.find(Infer.class).isPresent()
              && inference.orElse(null) instanceof Inference.ByMethod used
              && used.method().equals(method.name())
              && !ONLY_API.matcher(DocScanner.description(method.doc())).matches();
      Optional<Applied> stated = method.find(Stated.class);
      if ((infers || stated.isPresent() || method.find(Verify.class).isPresent())
          && saysAnything(method)) {
        String section = stated.map(each -> each.string("value")).orElse(Statement.RULES);
        statements.add(new Statement(section, method.doc(), true, List.of()));
      }
    }
    for (TypeElement type : hierarchy.types()) {
      for (Applied each : TraitReader.expanded(type)) {
        if (each.is(Obeys.class)) {
          List<ClassName> covered =
              each.list("covers").stream().map(each::typeElement).map(ClassName::get).toList();
          statements.add(
              new Statement(each.string("section"), each.string("value"), false, covered));
        } else if (each.is(UndefinedIf.class)) {
          statements.add(
              new Statement(Statement.UNDEFINED, each.string("value"), false, List.of()));
        }
      }
    }
    return List.copyOf(statements);
  }

  private static boolean saysAnything(Method method) {
    String description = DocScanner.description(method.doc());
    return !description.isEmpty()
        && !HIDDEN.matcher(method.doc()).find()
        && method.declarations().stream()
            .filter(NotesReader::isHook)
            .noneMatch(hook -> DocScanner.description(hook.doc()).equals(description));
  }

  private static boolean isHook(Hierarchy.Declared declared) {
    return Applied.last(declared.annotations(), Stated.class)
        .filter(stated -> stated.flag("overridesOnly"))
        .isPresent();
  }
}
