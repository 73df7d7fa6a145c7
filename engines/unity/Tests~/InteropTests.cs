using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using NUnit.Framework;

namespace Nard.Tests
{
    /// <summary>Holds the generated declarations to nard.h, and to what IL2CPP can compile.</summary>
    static class InteropTests
    {
        const BindingFlags Fields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        static readonly Assembly Binding = typeof(Game).Assembly;

        static string Header =>
            Regex.Replace(File.ReadAllText("include/nard.h"), @"//[^\n]*|/\*.*?\*/", "", RegexOptions.Singleline);

        static IEnumerable<MethodInfo> Imports =>
            Binding.GetType("Nard.Native.NativeMethods").GetMethods(BindingFlags.Static | BindingFlags.NonPublic);

        static string HandwrittenSource => string.Concat(
            Directory.GetFiles("engines/unity/Runtime", "*.cs", SearchOption.AllDirectories)
                .Where(path => !path.EndsWith(".g.cs")).Select(File.ReadAllText));

        [Test]
        public static void NoConstantIsOfTheProcessorsSizeWhichOldIl2cppCannotCompile() =>
            StringAssert.DoesNotContain("const nuint", System.IO.File.ReadAllText("engines/unity/Runtime/Native/NativeMethods.g.cs"));

        [Test]
        public static void EveryStructHasTheSizeAndOffsetsThatCGivesIt()
        {
            var sizes = new List<(string Expression, long Value)>();
            foreach (GroupCollection found in Groups(Header, @"typedef struct (\w+) \{([^}]*)\}"))
            {
                string name = found[1].Value;
                Type type = Binding.GetType($"Nard.Native.{name}", throwOnError: true);
                sizes.Add(($"sizeof({name})", Marshal.SizeOf(type)));
                foreach (string field in Groups(found[2].Value, @"(\w+)(\[\w+\])?;").Select(groups => groups[1].Value))
                {
                    // An array of structs is spelled out as steps0, steps1 and so on.
                    string first = type.GetField(field) == null ? $"{field}0" : field;
                    sizes.Add(($"offsetof({name}, {field})", (long)Marshal.OffsetOf(type, first)));
                }
            }
            Assert.Greater(sizes.Count, 100);
            AssertInC(sizes);
        }

        [Test]
        public static void EveryPublicStructThatWrapsANativeOneHasItsSize()
        {
            foreach (Type type in Binding.GetExportedTypes().Where(type => type.IsValueType))
                if (type.GetField("Raw", Fields) is { } raw)
                    Assert.AreEqual(Marshal.SizeOf(raw.FieldType), Marshal.SizeOf(type), type.Name);
        }

        [Test]
        public static void EveryExportIsDeclared() => CollectionAssert.AreEquivalent(
            Groups(Header, @"\b(nard_\w+)\(").Select(groups => groups[1].Value), Imports.Select(import => import.Name));

        [Test]
        public static void EveryExportIsOfferedUnlessDotNetHasItsOwnWay()
        {
            string source = HandwrittenSource;
            string[] needless =
            {
                "nard_abi_version", "nard_rules_clone", "nard_net_clone", "nard_situation_clone",
                "nard_cancel_clone", "nard_cancel_reset", "nard_cancel_is_cancelled", "nard_json_clone",
            };
            CollectionAssert.AreEquivalent(
                needless, Imports.Select(import => import.Name).Where(name => !Regex.IsMatch(source, $@"\b{name}\b")));
        }

        [Test]
        public static void EveryCallIsBlittableAndNothingReflects()
        {
            foreach (MethodInfo import in Imports)
                foreach (ParameterInfo parameter in import.GetParameters().Append(import.ReturnParameter))
                    Assert.IsTrue(IsBlittable(parameter.ParameterType), $"{import.Name}: {parameter}");
            StringAssert.DoesNotMatch(@"Reflection|GetType\(|typeof\(|Activator|\bdynamic\b", HandwrittenSource);
        }

        [Test]
        public static void ThePackageHasTheLibrarysVersion() =>
            StringAssert.Contains($"\"version\": \"{Library.Version}\"", File.ReadAllText("engines/unity/package.json"));

        static bool IsBlittable(Type type) =>
            type.IsPointer ? IsBlittable(type.GetElementType())
            : type.IsPrimitive ? type != typeof(bool) && type != typeof(char)
            : type.IsValueType && type.GetFields(Fields).All(field => IsBlittable(field.FieldType));

        static IEnumerable<GroupCollection> Groups(string text, string pattern) =>
            Regex.Matches(text, pattern).Select(found => found.Groups);

        static void AssertInC(IEnumerable<(string Expression, long Value)> facts)
        {
            using var compiler = Process.Start(new ProcessStartInfo("cc", "-fsyntax-only -include include/nard.h -xc -")
            {
                UseShellExecute = false,
                RedirectStandardInput = true,
                RedirectStandardError = true,
            });
            foreach (var (expression, value) in facts)
                compiler.StandardInput.WriteLine($"_Static_assert({expression} == {value}, \"C# has {expression} = {value}\");");
            compiler.StandardInput.Close();
            string complaints = compiler.StandardError.ReadToEnd();
            compiler.WaitForExit();
            Assert.AreEqual(0, compiler.ExitCode, complaints);
        }
    }
}
