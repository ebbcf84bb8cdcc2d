package dev.opdef.processor.read;

import dev.opdef.processor.check.EnumRules;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.report.Mistake;
import java.util.stream.IntStream;

/** Checks that a member can be written as a native property. */
record PropertyReader(Mirrors mirrors) {
  AttributeModel.Property read(Applied marker, KindModel kind, boolean ofOp) {
    String keyword = marker.string("keyword");
    boolean numbered = marker.flag("numbered");
    KindModel element = innermost(kind);
    if (!ofOp || element instanceof KindModel.OfType || element instanceof KindModel.OfAttribute) {
      mirrors.error(
          Mistake.BAD_MEMBER,
          marker.place(),
          "@Property belongs on an @Attr that is a boolean, a number, a String or an enum, or a List or Optional of those");
    } else if (!numbered
        && !(element instanceof KindModel.OfEnum named && named.model().isNamed())) {
      mirrors.error(
          Mistake.BAD_MEMBER,
          marker.place("numbered"),
          "only an enum whose @EnumDef has a name can be stored as its attribute; leave this out");
    } else if (element instanceof KindModel.OfEnum ofEnum) {
      if (numbered) {
        checkWidth(ofEnum.model(), marker);
      }
    } else if (!keyword.isEmpty()) {
      mirrors.error(
          Mistake.BAD_MEMBER,
          marker.place("keyword"),
          "only an enum stands in brackets after a keyword; write others' in the format");
    }
    if (!keyword.matches("([A-Za-z_][A-Za-z0-9_$.]*)?")) {
      mirrors.error(
          Mistake.BAD_NAME,
          marker.place("keyword"),
          "'" + keyword + "' is no keyword; use letters, digits and '_', and no digit first");
    }
    return new AttributeModel.Property(keyword, numbered);
  }

  private static KindModel innermost(KindModel kind) {
    return kind instanceof KindModel.ListOf list ? innermost(list.element()) : kind;
  }

  /** The numbers of an enum with a name are otherwise not held to its width. */
  private void checkWidth(EnumModel model, Applied marker) {
    long distinct =
        IntStream.range(0, model.cases().size())
            .mapToLong(model::numberAt)
            .filter(number -> EnumRules.fits(number, model.width()))
            .map(number -> EnumRules.wrapped(number, model.width()))
            .distinct()
            .count();
    if (model.isNamed() && distinct < model.cases().size()) {
      mirrors.error(
          Mistake.BAD_ENUM,
          marker.place(),
          String.format(
              "a property is stored as a number, and those of %s do not fit in %s bits; give its @EnumDef a greater width",
              model.declaration().type().simpleName(), model.width()));
    }
  }
}
