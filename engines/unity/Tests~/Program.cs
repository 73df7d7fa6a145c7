using System;
using System.Linq;
using System.Reflection;
using NUnit.Framework;

namespace Nard.Tests
{
    /// <summary>Runs from the root of the checkout. NUnit's own runner cannot be had for .NET 8 without NuGet.</summary>
    static class Program
    {
        static int Main(string[] arguments)
        {
            switch (arguments.FirstOrDefault())
            {
                case "client": Client.Run(); return 0;
                case "online": SampleTests.PlayOnline(arguments[1]); return 0;
                case "measure": Measurements.Print(); return 0;
                case "refused": WrongLibrary.ExpectRefusals(arguments[1]); return 0;
                default: return RunTests(arguments.FirstOrDefault() ?? "");
            }
        }

        static int RunTests(string filter)
        {
            MethodInfo[] tests = typeof(Program).Assembly.GetTypes().SelectMany(type => type.GetMethods())
                .Where(test => test.IsDefined(typeof(TestAttribute)) && NameOf(test).Contains(filter)).ToArray();
            int failures = tests.Count(test => !Passes(test));
            Console.WriteLine($"{tests.Length - failures} of {tests.Length} tests passed on {Support.Runtime}");
            return failures == 0 && tests.Length > 0 ? 0 : 1;
        }

        static string NameOf(MethodInfo test) => $"{test.DeclaringType.Name}.{test.Name}";

        static bool Passes(MethodInfo test)
        {
            try
            {
                test.Invoke(null, null);
                return true;
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"FAILED {NameOf(test)}: {failure.InnerException}");
                return false;
            }
        }
    }
}
