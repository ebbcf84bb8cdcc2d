package dev.opdef.tools.internal.irdl;

import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.kind.EnumAttribute;
import dev.opdef.ir.spi.AbstractParameterized;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Writes IR as a dialect that is loaded from IRDL reads it. That is the generic form, but with no
 * properties, no terminators, and a list of attributes for the body of each type and attribute.
 */
public final class IrdlForm {
  /** A terminator that native MLIR allows anywhere. */
  private static final OpDefinition END = OpDefinition.unregistered("ub.unreachable");

  private final Context context;
  private final IrdlDialect dialect;
  private final Pattern stringOrValue;

  public IrdlForm(Context context, IrdlDialect dialect) {
    this.context = context;
    this.dialect = dialect;
    stringOrValue =
        Pattern.compile("\"|[!#]" + Pattern.quote(dialect.name()) + "(\\.[\\w.$]+|(?=<))");
  }

  /** Returns the text of {@code module}, which is of no use afterwards. */
  public String text(Operation module) {
    List<Operation> own = new ArrayList<>();
    module.walk(own::add);
    own.removeIf(op -> !op.definition().dialect().equals(dialect.name()));
    own.forEach(IrdlForm::terminate);
    own.forEach(IrdlForm::moveProperties);
    return respell(PrintOptions.DEFAULT.withGeneric(true).assumingVerified().text(module));
  }

  private static void terminate(Operation op) {
    List<Block> open = new ArrayList<>();
    if (op.has(Terminator.class)) {
      op.parentBlock().ifPresent(open::add);
    }
    op.regions().forEach(region -> open.addAll(region.blocks()));
    for (Block block : open) {
      Optional<Operation> last = block.lastOp();
      if (last.filter(end -> end.definition() == END || isForeignEnd(end, op)).isEmpty()) {
        block.append(new OperationState(END, op.location()).create());
      }
    }
  }

  private static boolean isForeignEnd(Operation end, Operation own) {
    return end.has(Terminator.class)
        && !end.definition().dialect().equals(own.definition().dialect());
  }

  private static void moveProperties(Operation op) {
    OperationState state =
        new OperationState(OpDefinition.unregistered(op.operationName()), op.location());
    op.operands().forEach(state::addOperand);
    op.results().forEach(result -> state.addResultType(result.type()));
    op.successors().forEach(state::addSuccessor);
    op.regions().forEach(region -> state.addRegion().takeBlocks(region));
    op.properties().asMap().forEach(state::setAttribute);
    op.extraAttributes().asMap().forEach(state::setAttribute);
    Operation plain = Builder.before(op).insert(state.create());
    op.results().forEach(result -> result.replaceAllUsesWith(plain.result(result.index())));
    op.erase();
  }

  /** Replaces the dialect's types and attributes, however deep in others they stand. */
  private String respell(String text) {
    StringBuilder out = new StringBuilder();
    Matcher next = stringOrValue.matcher(text);
    int done = 0;
    while (next.find(done)) {
      out.append(text, done, next.start());
      if (text.charAt(next.start()) == '"') {
        done = endOfString(text, next.start());
        out.append(text, next.start(), done);
      } else {
        done = endOfBody(text, next.end());
        out.append(spell(text.substring(next.start(), done)));
      }
    }
    return out.append(text, done, text.length()).toString();
  }

  /** The printer writes a quotation mark within a string as {@code \22}. */
  private static int endOfString(String text, int start) {
    return text.indexOf('"', start + 1) + 1;
  }

  private static int endOfBody(String text, int start) {
    int end = start;
    for (int depth = 0; depth > 0 || (end == start && text.startsWith("<", end)); ) {
      char next = text.charAt(end);
      if (next == '<') {
        depth++;
      } else if (next == '>' && text.charAt(end - 1) != '-') {
        depth--;
      }
      end = next == '"' ? endOfString(text, end) : end + 1;
    }
    return end;
  }

  private String spell(String text) {
    String start = text.charAt(0) + dialect.name() + ".";
    Object value = text.startsWith("!") ? context.parseType(text) : context.parseAttribute(text);
    if (value instanceof EnumAttribute cases) {
      return start + cases.mnemonic() + "<" + StringAttribute.of(cases.spelling()) + ">";
    }
    for (ParameterizedDefinition<?> definition : dialect.parameterized()) {
      if (definition.javaType().isInstance(value) && value instanceof AbstractParameterized held) {
        String body =
            definition.parameters().stream()
                .map(parameter -> held.valueOf(parameter).map(this::parameter).orElse("unit"))
                .collect(Collectors.joining(", "));
        return start + definition.mnemonic() + (body.isEmpty() ? "" : "<" + body + ">");
      }
    }
    return text;
  }

  private String parameter(Object value) {
    if (value instanceof Type || value instanceof Attribute) {
      return respell(value.toString());
    } else if (value instanceof Integer || value instanceof Long || value instanceof Boolean) {
      return value.toString();
    } else if (value instanceof Double number) {
      return FloatAttribute.of(FloatType.F64, number).toString();
    } else if (value instanceof Collection<?> elements) {
      return elements.stream().map(this::parameter).collect(Collectors.joining(", ", "[", "]"));
    }
    return StringAttribute.of(value.toString()).toString();
  }
}
