package dev.opdef.ir.internal.text.op;

import dev.opdef.dsl.trait.PrintedGenerically;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.text.print.TextPrinter;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What the printer works out once for each kind of op. */
final class OpSpelling {
  private final String dialect;
  private final byte[] fullName;

  /** The name where the op's dialect is the default. */
  private final byte[] shortName;

  final byte[] quotedName;

  /** Whether the op is written in a syntax of its own, unless the generic form is asked for. */
  final boolean custom;

  /** The dialect whose prefix is left out inside the op. */
  final String defaultDialect;

  /** The declared attributes, in the order of a dictionary. */
  final List<AttributeMember<?>> attributes;

  private final boolean lossless;

  /** Whether a format may take one type for another that is merely compatible with it. */
  private final boolean sharesLooseType;

  /** The attributes that a format writes as a bare string or name. */
  private final List<AttributeMember<?>> strings = new ArrayList<>();

  OpSpelling(OpDefinition definition) {
    dialect = definition.dialect();
    String name = definition.name();
    int dot = name.indexOf('.');
    fullName = Utf8.encode(name);
    shortName = dot == name.lastIndexOf('.') ? Utf8.encode(name.substring(dot + 1)) : fullName;
    quotedName = Utf8.encode(new TextPrinter().string(name).toString());
    custom = definition.behavior().hasSyntax() && !definition.has(PrintedGenerically.class);
    defaultDialect = OpNames.defaultDialectOf(definition);
    attributes = new ArrayList<>(definition.attributes());
    attributes.sort(ByName.ORDER);
    lossless = definition.behavior().isLossless();
    sharesLooseType = definition.has(SameOperandsAndResultType.class);
    for (AttributeMember<?> member : attributes) {
      if (member.kind() == AttributeKinds.STRING || member.kind() == AttributeKinds.SYMBOL_NAME) {
        strings.add(member);
      }
    }
  }

  /** Returns the name in the custom form, where {@code defaultDialect} needs no prefix. */
  byte[] nameIn(String defaultDialect) {
    return dialect.equals(defaultDialect) ? shortName : fullName;
  }

  /** Returns whether the custom form of an op is known to read back, without a {@link Trial}. */
  boolean surelyReadsBack(Operation op) {
    return readsBackUnlessEmpty(op) && !hasEmptyRegion(op);
  }

  /** Returns whether only an empty region in its custom form could keep an op from reading back. */
  boolean readsBackUnlessEmpty(Operation op) {
    return lossless && !(sharesLooseType && hasUnequalTypes(op)) && !hasTypedString(op);
  }

  private static boolean hasUnequalTypes(Operation op) {
    Type first = op.resultCount() > 0 ? op.result(0).type() : null;
    for (int i = 0; i < op.operandCount(); i++) {
      if (!op.operand(i).type().equals(first)) {
        return true;
      }
    }
    for (int i = 1; i < op.resultCount(); i++) {
      if (!op.result(i).type().equals(first)) {
        return true;
      }
    }
    return false;
  }

  private boolean hasTypedString(Operation op) {
    for (int i = 0; i < strings.size(); i++) {
      if (strings.get(i).stored(op) instanceof StringAttribute text
          && !(text.type() instanceof NoneType)) {
        return true;
      }
    }
    return false;
  }

  /** A region without a block, and one whose block is empty, are both written {@code {}}. */
  private static boolean hasEmptyRegion(Operation op) {
    List<Region> regions = op.regions();
    for (int i = 0; i < regions.size(); i++) {
      if (regions.get(i).isEmpty() || regions.get(i).entry().isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** A class rather than a lambda, which would cost start-up time. */
  private enum ByName implements Comparator<AttributeMember<?>> {
    ORDER;

    @Override
    public int compare(AttributeMember<?> left, AttributeMember<?> right) {
      return Utf8.compare(left.name(), right.name());
    }
  }
}
