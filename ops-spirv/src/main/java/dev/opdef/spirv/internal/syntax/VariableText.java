package dev.opdef.spirv.internal.syntax;

import dev.opdef.dsl.Lossless;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OpSyntax;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GlobalVariableOp;
import dev.opdef.spirv.SpirvMembers;
import dev.opdef.spirv.VariableOp;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.UntypedPointerType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** The text of variables. */
public final class VariableText {
  private VariableText() {}

  /** {@code init(%x) {...} : type}, in which the type gives the storage class and that of %x. */
  @Lossless
  public static final class Local implements OpSyntax<VariableOp> {
    @Override
    public void parse(OpParser parser, OperationState state) {
      OperandRef initializer =
          parser.accept("init") ? inParentheses(parser, parser::operand) : null;
      parser.attrDict(state);
      parser.expect(":");
      int position = parser.position();
      Type type = parser.type();
      Type held = AttributeMember.typeOf(state.stored(SpirvMembers.variableDataType()));
      if (type instanceof PointerType pointer) {
        state.set(SpirvMembers.variableStorageClass(), pointer.storageClass());
        held = pointer.pointeeType();
      } else if (type instanceof UntypedPointerType pointer && held != null) {
        state.set(SpirvMembers.variableStorageClass(), pointer.storageClass());
      } else {
        throw parser.error(
            position, "expected spirv.ptr type, or an untyped one and a 'data_type'");
      }
      if (initializer != null) {
        state.addOperand(parser.resolve(initializer, held));
      }
      state.addResultType(type);
    }

    @Override
    public void print(OpPrinter printer, VariableOp op) {
      if (op.initializer().isPresent()) {
        printer.text(" init(");
        printer.value(op.initializer().get()).text(")");
      }
      printer
          .attrDict(op, SpirvMembers.variableStorageClass().name())
          .text(" : ")
          .type(op.pointer().type());
    }
  }

  /** {@code @name initializer(...) bind(0, 1) built_in("Position") {...} : type}. */
  @Lossless
  public static final class Global implements OpSyntax<GlobalVariableOp> {
    @Override
    public void parse(OpParser parser, OperationState state) {
      state.set(SpirvMembers.globalVariableSymName(), parser.symbolName());
      if (parser.accept("initializer")) {
        state.set(
            SpirvMembers.globalVariableInitializer(), inParentheses(parser, parser::attribute));
      }
      if (parser.accept("bind")) {
        parser.expect("(");
        state.set(SpirvMembers.globalVariableDescriptorSet(), Numbers.parseWord(parser));
        parser.expect(",");
        state.set(SpirvMembers.globalVariableBinding(), Numbers.parseWord(parser));
        parser.expect(")");
      }
      if (parser.accept("built_in")) {
        state.set(SpirvMembers.globalVariableBuiltIn(), inParentheses(parser, parser::string));
      }
      parser.attrDict(state);
      parser.expect(":");
      state.set(SpirvMembers.globalVariableType(), parser.type());
    }

    @Override
    public void print(OpPrinter printer, GlobalVariableOp op) {
      List<String> written =
          new ArrayList<>(List.of("sym_name", "type", "initializer", "built_in"));
      printer.text(" ").symbolName(op.symName());
      op.initializer().ifPresent(value -> printer.text(" initializer(").attribute(value).text(")"));
      if (op.descriptorSet().isPresent() && op.binding().isPresent()) {
        printer.text(" bind(" + op.descriptorSet().get() + ", " + op.binding().get() + ")");
        Collections.addAll(written, "descriptor_set", "binding");
      }
      op.builtIn().ifPresent(name -> printer.text(" built_in(").string(name).text(")"));
      printer.attrDict(op, written.toArray(new String[0])).text(" : ").type(op.type());
    }
  }

  private static <T> T inParentheses(Parser parser, Supplier<T> content) {
    parser.expect("(");
    T value = content.get();
    parser.expect(")");
    return value;
  }
}
