package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.Op;
import dev.opdef.processor.check.OpOutline;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.TraitModel;
import dev.opdef.processor.report.Reporter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** Reads the ops that traits name. Their own mistakes are reported where they are declared. */
final class Outlines implements OpOutline.Source {
  private final Mirrors quiet;
  private final Readers readers;
  private final Map<ClassName, Optional<OpOutline>> known = new HashMap<>();

  Outlines(Mirrors mirrors) {
    quiet =
        new Mirrors(
            mirrors.elements(),
            mirrors.types(),
            new Reporter(mirrors.inSource()),
            mirrors.inSource(),
            mirrors.files());
    readers = Readers.of(quiet);
  }

  @Override
  public Optional<OpOutline> outlineOf(ClassName type) {
    return known.computeIfAbsent(type, name -> read(quiet.element(name)));
  }

  private Optional<OpOutline> read(TypeElement type) {
    if (Applied.find(type, Op.class).isEmpty()) {
      return Optional.empty();
    }
    int mistakes = quiet.reporter().count();
    Hierarchy hierarchy = new Hierarchy(type, quiet);
    List<MemberModel> members = new MemberReader(readers, hierarchy, true).read();
    List<TraitModel> traits =
        new TraitReader(quiet, readers.constraints()).read(hierarchy, members);
    return quiet.reporter().count() == mistakes
        ? Optional.of(new OpOutline(members, traits))
        : Optional.empty();
  }
}
