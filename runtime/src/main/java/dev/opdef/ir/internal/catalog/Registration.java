package dev.opdef.ir.internal.catalog;

import dev.opdef.ir.definition.InstructionSetDefinition;
import dev.opdef.ir.spi.DialectProvider;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Takes in what the providers offer, and refuses a name or number that equals claim twice. */
final class Registration {
  /** By today's names and former ones. */
  final Map<String, DialectEntry> dialects = new HashMap<>();

  /** No part of the context, but the ops of other dialects may hold their types and attributes. */
  final Map<String, DialectEntry> superseded = new HashMap<>();

  final Offers ops = new Offers("op");
  final Map<String, Map<Integer, Offer>> opcodes = new HashMap<>();
  final Map<Integer, Offer> typeOpcodes = new HashMap<>();
  final Map<String, Offer> byJavaType = new HashMap<>();
  final Map<String, InstructionSetDefinition> instructionSets = new TreeMap<>();
  private final List<Latecomer> latecomers = new ArrayList<>();

  /** An op that gives way, and so waits until all others have been offered. */
  private record Latecomer(
      Intake intake, int key, String name, int opcode, List<String> formerNames) {}

  Registration(List<Survey> surveys) {
    for (Survey survey : surveys) {
      survey.provider.register(new Intake(survey.provider, survey.standing));
    }
    for (Latecomer late : latecomers) {
      Map<Integer, Offer> numbered = opcodes.getOrDefault(late.intake().instructionSet, Map.of());
      if (ops.get(late.name()) == null && !numbered.containsKey(late.opcode())) {
        late.intake()
            .op(late.key(), late.name(), late.opcode(), late.formerNames().toArray(new String[0]));
      }
    }
  }

  private final class Intake implements DialectProvider.Registry {
    private final DialectProvider provider;
    private final Standing standing;
    private @Nullable DialectEntry dialect;
    private String instructionSet = "";

    /** The type last offered, if it has kept its name. */
    private @Nullable Offer type;

    Intake(DialectProvider provider, Standing standing) {
      this.provider = provider;
      this.standing = standing;
    }

    @Override
    public void dialect(String name, String... formerNames) {
      DialectEntry known = dialects.get(name);
      DialectEntry entry =
          known != null && known.name.equals(name) ? known : new DialectEntry(name);
      if (standing == Standing.SUPERSEDED) {
        entry = superseded.computeIfAbsent(name, DialectEntry::new);
      } else {
        claim(name, entry);
        for (String formerName : formerNames) {
          claim(formerName, entry);
        }
      }
      if (standing == Standing.STANDARD) {
        // It has the ops that a partial dialect of its name leaves out.
        entry.partial = false;
        entry.standard = true;
      }
      dialect = entry;
      instructionSet = "";
    }

    @Override
    public void keepsUnknown() {
      dialect().keepsUnknown = true;
    }

    @Override
    public void constants(String... opNames) {
      Collections.addAll(dialect().constants, opNames);
    }

    @Override
    public void partial() {
      dialect().partial = true;
    }

    private void claim(String name, DialectEntry entry) {
      DialectEntry earlier = dialects.putIfAbsent(name, entry);
      if (earlier != null && earlier != entry) {
        throw new IllegalStateException(
            String.format(
                "the dialect name '%s' is claimed by both '%s' and '%s' of %s",
                name, earlier.name, entry.name, provider.getClass().getName()));
      }
    }

    @Override
    public void instructionSet(String name, String prefix, String... formerPrefixes) {
      InstructionSetDefinition set = new InstructionSetDefinition(name, dialect().name, prefix);
      InstructionSetDefinition earlier = instructionSets.putIfAbsent(name, set);
      if (earlier != null && !earlier.equals(set) && standing != Standing.STANDARD_SET) {
        throw new IllegalStateException(
            String.format(
                "the instruction set '%s' is claimed by both '%s.%s' and '%s.%s' of %s",
                name,
                earlier.dialect(),
                earlier.prefix(),
                set.dialect(),
                prefix,
                provider.getClass().getName()));
      }
      for (String formerPrefix : formerPrefixes) {
        dialect().renamedPrefixes.put(formerPrefix, prefix);
      }
      instructionSet = name;
    }

    @Override
    public void op(int key, String name, int opcode, String... formerNames) {
      Offer offer = new Offer(provider, standing, key, name);
      if (standing == Standing.SUPERSEDED || !ops.add(offer, formerNames) || opcode < 0) {
        return;
      }
      Map<Integer, Offer> numbered = opcodes.get(instructionSet);
      if (numbered == null) {
        numbered = new HashMap<>();
        opcodes.put(instructionSet, numbered);
      }
      Offer earlier = numbered.putIfAbsent(opcode, offer);
      if (earlier != null) {
        String set = instructionSet.isEmpty() ? "" : " of " + instructionSet;
        throw earlier.clashWith(offer, "opcode " + opcode + set);
      }
    }

    @Override
    public void opThatGivesWay(int key, String name, int opcode, String... formerNames) {
      latecomers.add(new Latecomer(this, key, name, opcode, List.of(formerNames)));
    }

    @Override
    public void type(int key, String mnemonic, String javaType, String... formerMnemonics) {
      Offer offer = offer(key, mnemonic, javaType);
      type = dialect().types.add(offer, formerMnemonics) ? offer : null;
    }

    @Override
    public void typeOpcode(int opcode) {
      if (type == null || standing == Standing.SUPERSEDED) {
        return;
      }
      Offer earlier = typeOpcodes.putIfAbsent(opcode, type);
      if (earlier != null) {
        throw earlier.clashWith(type, "opcode " + opcode);
      }
    }

    @Override
    public void attribute(int key, String mnemonic, String javaType, String... formerMnemonics) {
      dialect().attributes.add(offer(key, mnemonic, javaType), formerMnemonics);
    }

    private Offer offer(int key, String mnemonic, String javaType) {
      Offer offer = new Offer(provider, standing, key, mnemonic);
      byJavaType.put(javaType, offer);
      return offer;
    }

    private DialectEntry dialect() {
      if (dialect == null) {
        throw new IllegalStateException(provider.getClass().getName() + " has named no dialect");
      }
      return dialect;
    }
  }
}
