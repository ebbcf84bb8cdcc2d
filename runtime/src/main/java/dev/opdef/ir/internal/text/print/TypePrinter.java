package dev.opdef.ir.internal.text.print;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.type.ComplexType;
import dev.opdef.ir.type.DialectType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.OpaqueType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.TupleType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import java.util.Optional;

/** Spells out types. */
final class TypePrinter {
  private final TextPrinter printer;
  private final ByteSink out;

  TypePrinter(TextPrinter printer, ByteSink out) {
    this.printer = printer;
    this.out = out;
  }

  void print(Type type) {
    if (type instanceof IntegerType integer) {
      printer
          .text(integer.isSignless() ? "i" : integer.isSigned() ? "si" : "ui")
          .integer(integer.width());
    } else if (type instanceof FloatType || type instanceof IndexType || type instanceof NoneType) {
      out.write(type.toString());
    } else if (type instanceof TensorType tensor) {
      printer.text("tensor<").dimensions(tensor.shape()).type(tensor.elementType());
      parameter(tensor.encoding(), TypeSuffix.ALWAYS);
      out.write('>');
    } else if (type instanceof VectorType vector) {
      vector(vector);
    } else if (type instanceof MemRefType memRef) {
      printer.text("memref<").dimensions(memRef.shape()).type(memRef.elementType());
      parameter(memRef.layout(), TypeSuffix.UNLESS_DEFAULT);
      parameter(memRef.memorySpace(), TypeSuffix.UNLESS_DEFAULT);
      out.write('>');
    } else if (type instanceof FunctionType function) {
      printer.functionType(function.inputs(), function.results());
    } else if (type instanceof TupleType tuple) {
      printer.text("tuple<").types(tuple.elements()).text(">");
    } else if (type instanceof ComplexType complex) {
      printer.text("complex<").type(complex.elementType()).text(">");
    } else if (type instanceof OpaqueType opaque) {
      DialectSymbolPrinter.printOpaque(out, '!', opaque.dialect(), opaque.data());
    } else if (type instanceof DialectType declared) {
      int dot = DialectSymbolPrinter.begin(out, '!', declared.dialect());
      out.write(declared.mnemonic());
      int bodyStart = out.size();
      declared.printBody(printer);
      DialectSymbolPrinter.end(out, dot, bodyStart);
    } else {
      throw new IllegalArgumentException(
          type.getClass().getName() + " must implement DialectType to be printed");
    }
  }

  private void vector(VectorType vector) {
    out.write("vector<");
    for (int i = 0; i < vector.rank(); i++) {
      boolean scalable = vector.isScalable(i);
      printer.text(scalable ? "[" : "").integer(vector.dim(i)).text(scalable ? "]x" : "x");
    }
    printer.type(vector.elementType()).text(">");
  }

  private void parameter(Optional<Attribute> attribute, TypeSuffix suffix) {
    if (attribute.isPresent()) {
      out.write(", ");
      printer.attribute(attribute.get(), suffix);
    }
  }
}
