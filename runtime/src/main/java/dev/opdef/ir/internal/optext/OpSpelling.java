package dev.opdef.ir.internal.optext;

import dev.opdef.dsl.trait.PrintedGenerically;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.text.print.TextPrinter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What the printer works out once for each kind of op. */
final class OpSpelling {
  final byte[] fullName;

  /** The name where the op's dialect is the default. */
  final byte[] shortName;

  final byte[] quotedName;

  /** Whether the op is written in a syntax of its own, unless the generic form is asked for. */
  final boolean custom;

  /** The dialect whose prefix is left out inside the op. */
  final String defaultDialect;

  /** The declared attributes, in the order of a dictionary. */
  final List<AttributeMember<?>> attributes;

  OpSpelling(OpDefinition definition) {
    String name = definition.name();
    int dot = name.indexOf('.');
    fullName = Utf8.encode(name);
    shortName = dot == name.lastIndexOf('.') ? Utf8.encode(name.substring(dot + 1)) : fullName;
    quotedName = Utf8.encode(new TextPrinter().string(name).toString());
    custom = definition.behavior().hasSyntax() && !definition.has(PrintedGenerically.class);
    defaultDialect = OpNames.defaultDialectOf(definition);
    attributes = new ArrayList<>(definition.attributes());
    attributes.sort(ByName.ORDER);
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
