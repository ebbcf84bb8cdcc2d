package dev.opdef.tools.internal.ods.constraint;

import dev.opdef.tools.internal.ods.cpp.Expression;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Functions of MLIR's libraries that predicates call, in terms of simpler tests. */
final class LibraryFunctions {
  private static final String LLVM_FLOAT =
      Stream.of("BF16", "F16", "F32", "F64", "F80", "F128")
          .map(type -> "$_self.is" + type + "()")
          .collect(Collectors.joining(" || "));

  private static final Map<String, String> MEANINGS =
      Map.ofEntries(
          Map.entry("isIndex", "isa<IndexType>($_self)"),
          Map.entry("isFloat", "isa<FloatType>($_self)"),
          Map.entry("isIntOrIndex", "isa<IntegerType, IndexType>($_self)"),
          Map.entry("isIntOrFloat", "isa<IntegerType, FloatType>($_self)"),
          Map.entry("isIntOrIndexOrFloat", "isa<IntegerType, IndexType, FloatType>($_self)"),
          Map.entry("isSignlessIntOrIndex", "$_self.isSignlessInteger() || $_self.isIndex()"),
          Map.entry("isSignlessIntOrFloat", "$_self.isSignlessInteger() || $_self.isFloat()"),
          Map.entry(
              "isSignlessIntOrIndexOrFloat", "$_self.isSignlessIntOrIndex() || $_self.isFloat()"),
          Map.entry("LLVM::isCompatibleFloatingPointType", LLVM_FLOAT + " || isOfADialect($_self)"),
          Map.entry(
              "LLVM::isCompatibleVectorType",
              "cast<VectorType>($_self).getRank() == 1 && isLLVMScalar(cast<VectorType>($_self).getElementType())"),
          Map.entry(
              "isLLVMScalar",
              "$_self.isSignlessInteger() || LLVM::isCompatibleFloatingPointType($_self)"),
          Map.entry(
              "LLVM::isCompatibleOuterType",
              "isLLVMScalar($_self) || cast<VectorType>($_self).getRank() == 1"),
          Map.entry(
              "LLVM::isCompatibleType",
              "isLLVMScalar($_self) || LLVM::isCompatibleVectorType($_self)"),
          Map.entry("LLVM::isLoadableType", "LLVM::isCompatibleOuterType($_self)"),
          Map.entry("LLVM::isScalableVectorType", "isa<ScalableVectorType>($_self)"));

  private LibraryFunctions() {}

  /** Returns what a call with one argument means, if the function is known. */
  static Optional<Expression> expand(Expression call) {
    return Optional.ofNullable(MEANINGS.get(call.name()))
        .filter(meaning -> call.arguments().size() == 1)
        .map(meaning -> Expression.parse(meaning).replace(Expression.SELF, call.argument(0)));
  }
}
