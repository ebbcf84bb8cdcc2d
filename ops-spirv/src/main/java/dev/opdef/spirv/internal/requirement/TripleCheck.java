package dev.opdef.spirv.internal.requirement;

import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.Severity;
import dev.opdef.spirv.EntryPointOp;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.VceAttribute;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Enumerant;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.MemoryModel;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.internal.Stages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what a triple lacks, each thing once, at the first op that needs it. */
public final class TripleCheck {
  /** The note on a refusal that working out the triple would lift. */
  public static final String REMEDY =
      "--spirv-update-vce, or SpirvModules.updateVce, works out what a module must declare";

  private final Version version;
  private final Set<Capability> listed = EnumSet.noneOf(Capability.class);
  private final Set<Capability> capabilities;
  private final Set<Extension> extensions;
  private final List<Need> disabled;
  private final String lacking;
  private final Map<String, Diagnostic> findings = new LinkedHashMap<>();

  private TripleCheck(Needs needs, VceAttribute triple, String lacking) {
    this.lacking = lacking;
    version = triple.version();
    listed.addAll(triple.capabilities());
    capabilities = Capability.withImplied(listed);
    extensions = Spellings.extensions(triple.extensions());
    disabled =
        needs.all().stream().filter(need -> !need.isEnabledBy(capabilities, extensions)).toList();
  }

  /** Returns the errors and warnings of a module that is to be written under a triple. */
  public static List<Diagnostic> forWriting(Needs needs, VceAttribute triple) {
    TripleCheck check = new TripleCheck(needs, triple, "the module does not declare");
    check.checkAll(needs);
    check.checkModule(needs);
    List<Diagnostic> all = new ArrayList<>(check.findings.values());
    all.sort(Comparator.comparing(each -> each.severity() != Severity.ERROR));
    if (!all.isEmpty()) {
      all.set(0, all.get(0).withNote(needs.module().location(), REMEDY));
    }
    all.addAll(MemoryModelCheck.of(needs));
    all.addAll(needs.faults());
    return all;
  }

  /** Returns what is still lacking in the best triple that could be chosen. */
  public static List<Diagnostic> ofChoice(Needs needs, VceAttribute triple, boolean hasTarget) {
    TripleCheck check =
        new TripleCheck(
            needs,
            triple,
            hasTarget
                ? "the target environment does not allow"
                : "the module's other ops rule out");
    check.checkAll(needs);
    return List.copyOf(check.findings.values());
  }

  private void checkAll(Needs needs) {
    // Errors go first, so that one is not hidden by a warning about the same thing.
    needs.all().stream().filter(Need::binding).forEach(this::check);
    Need ofModule = new Need(Availability.ALWAYS, true, Set.of(), needs.module(), () -> "");
    listed.forEach(capability -> ofModule.through(capability).forEach(this::check));
    extensions.forEach(extension -> ofModule.through(extension).forEach(this::check));
    needs.all().stream().filter(need -> !need.binding()).forEach(this::check);
  }

  private void check(Need need) {
    Availability wanted = need.availability();
    if (!need.isEnabledBy(capabilities, extensions)) {
      // Whatever meets a narrower need meets this one too.
      if (disabled.stream().noneMatch(need::isNarrowedBy)) {
        report(
            need,
            "the capability "
                + wanted.capabilities().stream()
                    .map(Spellings::of)
                    .collect(Collectors.joining(" or ")));
      }
    } else if (version.compareTo(wanted.until()) > 0) {
      report(need, "version " + Spellings.of(wanted.until()) + " or earlier");
    } else if (!need.isReachedBy(version, extensions)) {
      report(need, waysTo(wanted));
    } else {
      Stream<Enumerant> means =
          Stream.concat(
              wanted.capabilities().stream().filter(listed::contains),
              wanted.extensions().stream().filter(extensions::contains));
      means.flatMap(each -> need.through(each).stream()).forEach(this::check);
    }
  }

  private static String waysTo(Availability wanted) {
    List<String> ways = new ArrayList<>();
    if (wanted.since() != Version.V1_0) {
      ways.add("version " + Spellings.of(wanted.since()));
    }
    if (!wanted.extensions().isEmpty()) {
      ways.add(
          "the extension "
              + wanted.extensions().stream()
                  .map(Spellings::of)
                  .collect(Collectors.joining(" or ")));
    }
    return String.join(" or ", ways);
  }

  private void report(Need need, String what) {
    findings.computeIfAbsent(what, key -> need.unmet(what, lacking));
  }

  private void checkModule(Needs needs) {
    SpirvModuleOp module = needs.module();
    if (capabilities.contains(Capability.VULKAN_MEMORY_MODEL)
        && module.memoryModel() != MemoryModel.VULKAN) {
      needs.refuse(
          module, "has the capability VulkanMemoryModel, and so needs the memory model Vulkan");
    }
    if (Stages.isLibrary(module) && !listed.contains(Capability.LINKAGE)) {
      needs.report(
          module,
          false,
          "has no entry point, so its binary gets the capability Linkage, which the module does not declare");
    }
    Stages.contents(module)
        .filter(EntryPointOp.class::isInstance)
        .forEach(op -> checkInterface((EntryPointOp) op, needs));
  }

  private void checkInterface(EntryPointOp entry, Needs needs) {
    List<String> missing = needs.interfaces().missing(entry, version);
    if (!missing.isEmpty()) {
      String names =
          missing.stream()
              .map(name -> SymbolRefAttribute.of(name).toString())
              .collect(Collectors.joining(", "));
      String message = "must list " + names + ", which its function uses";
      findings.put(entry.fn() + " " + message, Findings.at(entry, true, message));
    }
  }
}
