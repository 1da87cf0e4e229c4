using System;

namespace Paizhuo
{
    /// <summary>
    /// Going on would give up the remembered player, so nothing was changed. Show the message, and
    /// call <see cref="Confirm"/> if the player agrees.
    /// </summary>
    public sealed class PlayerLossException : PaizhuoException
    {
        private readonly Func<Call> goOn;

        private PlayerLossException(string code, string message, RememberedPlayer player, Func<Call> goOn)
            : base(code, message) =>
            (Name, Coins, Matches, this.goOn) = (player.Name, player.Coins, player.Matches, goOn);

        /// <summary>As last known, like the coins and matches. It is empty if none of them is.</summary>
        public string Name { get; }

        public int Coins { get; }

        public int Matches { get; }

        /// <summary>Does what was asked, at that cost. It never gives up any other player.</summary>
        public Call Confirm() => goOn();

        internal static PlayerLossException Lost(RememberedPlayer player, Func<Call> startAfresh) => new(
            ErrorCode.PlayerLost,
            $"this device can no longer sign in {Describe(player)}: the player was deleted, the password "
            + "was changed, or the server has a new database",
            player,
            startAfresh);

        internal static PlayerLossException Warning(string doing, RememberedPlayer player, Func<Call> goOn) =>
            new(ErrorCode.WouldLosePlayer, $"{doing} would lose {Describe(player)} for good", player, goOn);

        private static string Describe(RememberedPlayer player) => player.Name == ""
            ? "its remembered player"
            : $"{player.Name} (coins: {player.Coins}, matches: {player.Matches})";
    }
}
