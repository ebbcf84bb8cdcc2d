package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.OperationState;
import dev.opdef.ir.internal.text.parse.Lexer;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import java.util.List;

/** Reads what follows an op's name in the generic form. */
final class GenericForm {
  private GenericForm() {}

  static void parse(OperationParser parser, OperationState state) {
    Lexer lexer = parser.lexer();
    lexer.expect('(', "expected '(' to start operand list");
    List<OperandRef> operands = parser.operandList();
    lexer.expect(')', "expected ')' to end operand list");
    if (lexer.accept('[')) {
      do {
        state.addSuccessor(parser.successor());
      } while (lexer.accept(','));
      lexer.expect(']', "expected ']' to end successor list");
    }
    parser.propDict(state);
    if (lexer.accept('(')) {
      do {
        parser.region(state.addRegion(), List.of());
      } while (lexer.accept(','));
      lexer.expect(')', "expected ')' to end region list");
    }
    parser.attrDict(state);
    lexer.expect(':', "expected ':' followed by operation type");
    parseTypes(parser, operands, state);
  }

  private static void parseTypes(
      OperationParser parser, List<OperandRef> operands, OperationState state) {
    int position = parser.position();
    Type type = parser.lexer().at('(') ? parser.functionType() : parser.type();
    if (!(type instanceof FunctionType function)) {
      throw parser.error(position, "expected function type");
    }
    List<Type> inputs = function.inputs();
    if (inputs.size() != operands.size()) {
      String noun = operands.size() == 1 ? " operand type" : " operand types";
      throw parser.error(
          position, "expected " + operands.size() + noun + " but had " + inputs.size());
    }
    for (int i = 0; i < inputs.size(); i++) {
      state.addOperand(parser.resolve(operands.get(i), inputs.get(i)));
    }
    for (int i = 0; i < function.results().size(); i++) {
      state.addResultType(function.results().get(i));
    }
  }
}
