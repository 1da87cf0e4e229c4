using System.Collections.Generic;

namespace Paizhuo
{
    /// <summary>Knows the results, chat and messages that the program has had, since the server may send them again.</summary>
    internal sealed class Repeats
    {
        private const int Kept = 100; // of each kind; the server repeats 20 lines
        private readonly Queue<int> reveals = new(), results = new(), sets = new();
        private readonly Queue<(int, double, string)> roomLines = new(), lobbyLines = new();
        private readonly HashSet<long> messages = new(); // all of them, since any number may wait for a player
        private (string server, int userId) player;

        /// <summary>Gives true if that is another player than before.</summary>
        public bool BelongTo(string server, int userId)
        {
            if (player == (server, userId)) return false;
            player = (server, userId);
            reveals.Clear();
            results.Clear();
            sets.Clear();
            roomLines.Clear();
            lobbyLines.Clear();
            messages.Clear();
            return true;
        }

        /// <summary>Whoever comes back to a room after leaving it is told its chat afresh.</summary>
        public void LeaveRoom() => roomLines.Clear();

        public bool IsNew(ChatLine line) =>
            Add(line.Channel == "lobby" ? lobbyLines : roomLines, (line.UserId, line.Time, line.Text), line.Earlier);

        public bool IsNew(MatchResult result) => Add(results, result.Match, result.Missed);

        public bool IsNew(SetResult result) => Add(sets, result.Set, result.Missed);

        public bool IsNew(StudioMessage message) => messages.Add(message.Message);

        /// <summary>Apart from results, since a socket may die between the two.</summary>
        public bool IsNewReveal(int match, bool missed) => Add(reveals, match, missed);

        private static bool Add<T>(Queue<T> had, T item, bool mayBeRepeat)
        {
            if (mayBeRepeat && had.Contains(item)) return false;
            if (had.Count == Kept) had.Dequeue();
            had.Enqueue(item);
            return true;
        }
    }
}
