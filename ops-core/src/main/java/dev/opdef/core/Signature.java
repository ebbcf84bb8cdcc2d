package dev.opdef.core;

import dev.opdef.ir.OperationState;
import dev.opdef.ir.Region;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Reads and writes the syntax of a {@link FunctionLikeOp} in two halves, so that an op can put
 * words of its own before and between them:
 *
 * <pre>
 * &#64;name(%x: i32 {demo.flag}) -&gt; f32      the signature
 * attributes {...} { ... }                the attributes and the body, both optional
 * </pre>
 */
public final class Signature {
  private static final String FUNCTION_TYPE = "function_type";
  private static final String ARG_ATTRS = "arg_attrs";
  private static final String RES_ATTRS = "res_attrs";

  private final OpParser parser;
  private final OperationState state;
  private final List<OpParser.Argument> namedArguments = new ArrayList<>();
  private final List<DictionaryAttribute> argumentAttributes = new ArrayList<>();
  private final List<DictionaryAttribute> resultAttributes = new ArrayList<>();

  private Signature(OpParser parser, OperationState state) {
    this.parser = parser;
    this.state = state;
  }

  /** Reads the name, the arguments and the results into {@code state}. */
  public static Signature parse(OpParser parser, OperationState state) {
    Signature signature = new Signature(parser, state);
    state.setAttribute(Symbols.NAME, StringAttribute.of(parser.symbolName()));
    List<Type> inputs = parser.list("(", ")", signature::parseArgument);
    List<Type> results = parser.accept("->") ? signature.parseResults() : List.of();
    state.setAttribute(FUNCTION_TYPE, TypeAttribute.of(FunctionType.of(inputs, results)));
    signature.store(ARG_ATTRS, signature.argumentAttributes);
    signature.store(RES_ATTRS, signature.resultAttributes);
    return signature;
  }

  /** Reads the rest of the op whose signature this is. */
  public void parseAttributesAndBody() {
    parser.attrDictWithKeyword(state);
    Region body = state.region(0);
    if (parser.at("{")) {
      int position = parser.position();
      parser.region(body, namedArguments);
      if (body.isEmpty()) {
        throw parser.error(position, "expected non-empty function body");
      }
    }
  }

  /** Writes a space, the name, the arguments and the results. */
  public static void print(OpPrinter printer, FunctionLikeOp op) {
    printer.text(" ").symbolName(op.symName()).text("(");
    List<Type> inputs = op.functionType().inputs();
    List<DictionaryAttribute> attributes = op.argAttrs().orElse(List.of());
    for (int i = 0; i < inputs.size(); i++) {
      printer.text(i == 0 ? "" : ", ");
      if (op.isDeclaration()) {
        printType(printer, inputs.get(i), attributesAt(attributes, i));
      } else {
        printer.argument(op.body().entry().argument(i), attributesAt(attributes, i));
      }
    }
    printer.text(")");
    printResults(printer, op.functionType().results(), op.resAttrs().orElse(List.of()));
  }

  /**
   * Writes the rest of the op.
   *
   * @param elided the attributes that the op has written in a way of its own
   */
  public static void printAttributesAndBody(
      OpPrinter printer, FunctionLikeOp op, String... elided) {
    List<String> written = new ArrayList<>(List.of(elided));
    Collections.addAll(written, Symbols.NAME, FUNCTION_TYPE);
    // A list of empty dictionaries does not show in the signature.
    op.argAttrs().filter(Signature::hasEntries).ifPresent(shown -> written.add(ARG_ATTRS));
    op.resAttrs().filter(Signature::hasEntries).ifPresent(shown -> written.add(RES_ATTRS));
    printer.attrDictWithKeyword(op, written.toArray(new String[0]));
    if (!op.isDeclaration()) {
      printer.text(" ");
      printer.region(op.body(), false, true);
    }
  }

  private Type parseArgument() {
    boolean named = parser.atOperand();
    if (!argumentAttributes.isEmpty() && named == namedArguments.isEmpty()) {
      throw parser.error(
          named ? "expected type instead of SSA identifier" : "expected SSA identifier");
    }
    if (!named) {
      Type type = parseType(argumentAttributes);
      if (parser.at("loc")) {
        parser.attribute(); // As in MLIR: without a block, there is no argument to keep it.
      }
      return type;
    }
    OperandRef name = parser.operand();
    parser.expect(":");
    Type type = parseType(argumentAttributes);
    namedArguments.add(parser.argument(name, type));
    return type;
  }

  private List<Type> parseResults() {
    // Without parentheses, a brace after the type opens the body.
    return parser.at("(")
        ? parser.list("(", ")", () -> parseType(resultAttributes))
        : List.of(parser.type());
  }

  private Type parseType(List<DictionaryAttribute> attributes) {
    Type type = parser.type();
    attributes.add(parser.at("{") ? parser.dictionary() : DictionaryAttribute.EMPTY);
    return type;
  }

  private void store(String name, List<DictionaryAttribute> attributes) {
    if (hasEntries(attributes)) {
      state.setAttribute(name, ArrayAttribute.of(attributes));
    }
  }

  private static boolean hasEntries(List<DictionaryAttribute> attributes) {
    for (DictionaryAttribute each : attributes) {
      if (!each.isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private static void printResults(
      OpPrinter printer, List<Type> results, List<DictionaryAttribute> attributes) {
    if (results.isEmpty()) {
      return;
    }
    boolean bare =
        results.size() == 1
            && !(results.get(0) instanceof FunctionType)
            && attributesAt(attributes, 0).isEmpty();
    printer.text(bare ? " -> " : " -> (");
    for (int i = 0; i < results.size(); i++) {
      printer.text(i == 0 ? "" : ", ");
      printType(printer, results.get(i), attributesAt(attributes, i));
    }
    printer.text(bare ? "" : ")");
  }

  private static void printType(OpPrinter printer, Type type, DictionaryAttribute attributes) {
    printer.type(type);
    if (!attributes.isEmpty()) {
      printer.text(" ").attribute(attributes);
    }
  }

  private static DictionaryAttribute attributesAt(List<DictionaryAttribute> all, int index) {
    return all.isEmpty() ? DictionaryAttribute.EMPTY : all.get(index);
  }
}
