package dev.opdef.processor.read;

import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.Wording;
import java.util.List;

/** Tells the reader of the reference which values an attribute or a parameter can have. */
final class KindWords {
  private static final int MOST_CASES_IN_PLACE = 8;

  private final Mirrors mirrors;
  private final Phrases phrases;

  KindWords(Mirrors mirrors, Phrases phrases) {
    this.mirrors = mirrors;
    this.phrases = phrases;
  }

  Wording of(KindModel kind) {
    if (kind.listElement().isPresent()) {
      return Wording.phrase(Wording.words("list of"), elements(kind.listElement().get()));
    } else if (kind instanceof KindModel.Plain plain) {
      return Wording.marked(plain(plain));
    } else if (kind instanceof KindModel.TypedInteger integer) {
      return Wording.marked("`" + integer.type() + "` number");
    } else if (kind instanceof KindModel.OfEnum cases) {
      return cases(cases.model());
    } else if (kind instanceof KindModel.OfType type) {
      if (type.javaType().equals(Ir.TYPE)) {
        return Wording.words("type");
      }
      Wording sort = phrases.ofClass(mirrors.element(type.javaType()));
      return sort.text().endsWith(" type") ? sort : Wording.phrase(sort, Wording.words("type"));
    }
    return phrases.ofClass(
        mirrors.element(
            kind instanceof KindModel.Custom custom
                ? custom.javaType()
                : ((KindModel.OfAttribute) kind).javaType()));
  }

  private Wording elements(KindModel kind) {
    if (kind instanceof KindModel.TypedInteger integer) {
      return Wording.code(integer.type());
    }
    return kind instanceof KindModel.Plain plain
            && plain != KindModel.Plain.BOOLEAN
            && plain.scalarType().isPresent()
        ? Wording.code(plain.scalarType().get())
        : of(kind);
  }

  private static String plain(KindModel.Plain kind) {
    return switch (kind) {
      case BOOLEAN -> "`true` or `false`";
      case UNIT -> "present or absent";
      case STRING -> "string";
      case SYMBOL_NAME -> "name";
      case SYMBOL_USE -> "name of a symbol";
      default -> kind.scalarType().map(type -> "`" + type + "` number").orElse(kind.description());
    };
  }

  private static Wording cases(EnumModel model) {
    Wording name = Wording.code(model.declaration().type().simpleName());
    Wording link =
        Wording.phrase(
            Wording.words(model.separator().isPresent() ? "flags of" : ""),
            name.linkedTo(model.declaration().type()));
    if (model.cases().size() > MOST_CASES_IN_PLACE) {
      return link;
    }
    List<Wording> cases =
        model.cases().stream().map(each -> Wording.code(each.spelling())).toList();
    return Wording.joined(": ", List.of(link, Wording.joined(", ", cases)));
  }
}
