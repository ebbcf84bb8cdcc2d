package dev.opdef.ir.internal.text.op;

import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.text.print.Aliases;
import dev.opdef.ir.internal.text.print.DataLimits;
import dev.opdef.ir.internal.text.print.TextPrinter;
import dev.opdef.ir.text.OpPrinter;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What writing ops and looking for their aliases have in common. */
abstract class AbstractOpPrinter extends TextPrinter implements OpPrinter {
  static final String[] NONE = {};

  final Style style;
  private final Forms forms;
  private @Nullable Operation hiddenIn;
  private String hidden = "";

  AbstractOpPrinter(OutputStream out, Aliases aliases, Forms forms) {
    super(out, aliases);
    this.style = forms.style();
    this.forms = forms;
  }

  /** Creates a printer with no aliases and a style of its own, whose text stays in memory. */
  AbstractOpPrinter(Style style, Forms forms) {
    this.style = style;
    this.forms = forms;
  }

  @Override
  protected final DataLimits limits() {
    return style.limits();
  }

  /** Leaves out an extra attribute of one op. */
  final void hide(Operation op, String name) {
    hiddenIn = op;
    hidden = name;
  }

  final OpSpelling spellingOf(OpDefinition definition) {
    return forms.spellingOf(definition);
  }

  final boolean isCustom(OpSpelling spelling, Operation op) {
    return !style.generic() && forms.isCustom(spelling, op);
  }

  /** Returns the last op of a block if that is a terminator which is not to be written. */
  static @Nullable Operation omitted(Block block, boolean terminators) {
    Operation last = terminators ? null : block.lastOp().orElse(null);
    return last != null && last.has(Terminator.class) ? last : null;
  }

  final DictionaryAttribute extraAttributes(Operation op) {
    return op == hiddenIn ? op.extraAttributes().without(hidden) : op.extraAttributes();
  }

  @Override
  public final OpPrinter values(List<? extends Value<?>> values) {
    for (int i = 0; i < values.size(); i++) {
      comma(i);
      value(values.get(i));
    }
    return this;
  }

  /** Writes the comma that stands before each element of a list but the first. */
  final void comma(int index) {
    if (index > 0) {
      sink().write(',');
      sink().write(' ');
    }
  }

  @Override
  public final OpPrinter attrDict(Operation op, String... elided) {
    entries(Brackets.PLAIN, op, extraAttributes(op), false, elided);
    return this;
  }

  @Override
  public final OpPrinter attrDictWithKeyword(Operation op, String... elided) {
    entries(Brackets.KEYWORD, op, extraAttributes(op), false, elided);
    return this;
  }

  @Override
  public final OpPrinter propDict(Operation op, String... elided) {
    entries(Brackets.PROPERTIES, op, DictionaryAttribute.EMPTY, false, elided);
    return this;
  }

  /** Writes an op's declared attributes and {@code extra} as one dictionary, unless it is empty. */
  final void entries(
      Brackets brackets,
      Operation op,
      DictionaryAttribute extra,
      boolean withDefaults,
      String[] elided) {
    OpDefinition definition = op.definition();
    List<AttributeMember<?>> declared =
        definition.attributes().isEmpty() ? List.of() : spellingOf(definition).attributes;
    boolean started = false;
    for (int d = 0, e = 0; d < declared.size() || e < extra.size(); ) {
      String name;
      Attribute value;
      if (e == extra.size()
          || (d < declared.size() && Utf8.compare(declared.get(d).name(), extra.nameAt(e)) < 0)) {
        AttributeMember<?> member = declared.get(d++);
        name = member.name();
        value = withDefaults || member.isSet(op) ? brackets.shown(member, op) : null;
      } else {
        name = extra.nameAt(e);
        value = extra.valueAt(e++);
      }
      if (value != null && !contains(elided, name)) {
        text(started ? ", " : brackets.open);
        namedAttribute(name, value);
        started = true;
      }
    }
    if (started) {
      text(brackets.close);
    }
  }

  private static boolean contains(String[] names, String name) {
    for (String each : names) {
      if (each.equals(name)) {
        return true;
      }
    }
    return false;
  }
}
