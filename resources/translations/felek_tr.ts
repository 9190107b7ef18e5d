<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>A game number is a whole number from 1 to 999,999,999.</source>
        <translation>Oyun numarası 1 ile 999.999.999 arasında bir tam sayı olmalı.</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>gizli</translation>
    </message>
    <message>
        <source>A name has at most {limit} characters.</source>
        <translation>Ad en çok {limit} karakter olabilir.</translation>
    </message>
    <message>
        <source>A name is one line of plain text.</source>
        <translation>Ad tek satırlık düz metin olmalı.</translation>
    </message>
    <message>
        <source>{name} to play</source>
        <translation>Sıra: {name}</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Thrifty computer</source>
        <translation>Tutumlu bilgisayar</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Bilgisayar</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>Kusursuz bilgisayar</translation>
    </message>
    <message>
        <source>The pile does not hold that many cards.</source>
        <translation>Destede o kadar kart yok.</translation>
    </message>
    <message>
        <source>A round takes one card from each player.</source>
        <translation>Bir turda her oyuncu birer kart oynar.</translation>
    </message>
    <message>
        <source>A puzzle is one tactical duel against the perfect player, with some cards given.</source>
        <translation>Bulmaca, kusursuz bilgisayara karşı oynanan tek bir taktik düellodur. Bazı kartları önceden oynanmış olur.</translation>
    </message>
    <message>
        <source>A deck needs six cards or more, each with a name of its own.</source>
        <translation>Destede, adları birbirinden farklı en az altı kart olmalı.</translation>
    </message>
    <message>
        <source>It is not this player&apos;s turn.</source>
        <translation>Sıra bu oyuncuda değil.</translation>
    </message>
    <message>
        <source>{card} is not in the deck.</source>
        <translation>{card} destede yok.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Oyun bitti.</translation>
    </message>
    <message>
        <source>{card} has already been played.</source>
        <translation>{card} daha önce oynandı.</translation>
    </message>
    <message>
        <source>{card} is not in {name}&apos;s hand.</source>
        <translation>{card}, {name} adlı oyuncunun elinde değil.</translation>
    </message>
    <message>
        <source>There is no card in place {place}.</source>
        <translation>{place}. sırada kart yok.</translation>
    </message>
    <message>
        <source>A deck holds each of the ten cards once.</source>
        <translation>Destede on kartın her biri birer kez bulunmalı.</translation>
    </message>
    <message>
        <source>watch two computers duel</source>
        <translation>iki bilgisayarın düellosunu izle</translation>
    </message>
    <message>
        <source>the rules of the duel</source>
        <translation>düellonun kuralları</translation>
    </message>
    <message>
        <source>a second person, how the computer plays, or a player file</source>
        <translation>ikinci bir kişi, bilgisayarın oyun tarzı ya da bir oyuncu dosyası</translation>
    </message>
    <message>
        <source>play a match of so many duels</source>
        <translation>bu kadar düelloluk bir maç oyna</translation>
    </message>
    <message>
        <source>Only computer players can be watched.</source>
        <translation>Yalnızca bilgisayar oyuncuları izlenebilir.</translation>
    </message>
    <message>
        <source>Only the tactical rules have a thrifty or a perfect player.</source>
        <translation>Tutumlu ve kusursuz oyuncu yalnızca taktik kurallarda vardır.</translation>
    </message>
    <message>
        <source>{name} is not random, thrifty, perfect, a .py file, a folder or a zip.</source>
        <translation>{name} tanınmadı: random, thrifty, perfect, bir .py dosyası, klasör ya da zip dosyası olmalı.</translation>
    </message>
    <message>
        <source>A player is a .py file, and {name} is not.</source>
        <translation>Oyuncu bir .py dosyası olmalı; {name} öyle değil.</translation>
    </message>
    <message>
        <source>There is no file {name}.</source>
        <translation>{name} diye bir dosya yok.</translation>
    </message>
    <message>
        <source>name two players, each random, thrifty, perfect or a .py file, not {text}</source>
        <translation>{text} olmaz; iki oyuncu yaz, her biri rastgele, tutumlu, kusursuz ya da bir .py dosyası olsun</translation>
    </message>
    <message>
        <source>{name} is not human, random, thrifty, perfect or a .py file.</source>
        <translation>{name} tanınmadı: &quot;human&quot; (insan), rastgele, tutumlu, kusursuz ya da bir .py dosyası olmalı.</translation>
    </message>
    <message>
        <source>name two players, each random, thrifty or perfect, not {text}</source>
        <translation>{text} yerine iki oyuncu yaz; her biri rastgele, tutumlu ya da kusursuz olabilir</translation>
    </message>
    <message>
        <source>--players names two people, or with --watch two computers</source>
        <translation>--players iki kişinin, --watch ile birlikte ise iki bilgisayarın adını alır</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Sürüm {version}</translation>
    </message>
    <message>
        <source>The licences are at {place}</source>
        <translation>Lisanslar şurada: {place}</translation>
    </message>
    <message>
        <source>best</source>
        <translation>en iyi</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>seçili</translation>
    </message>
    <message>
        <source>Score: {scores}</source>
        <translation>Skor: {scores}</translation>
    </message>
    <message>
        <source>Round {number} of {total}</source>
        <translation>Tur {number} / {total}</translation>
    </message>
    <message>
        <source>Your cards: {cards}</source>
        <translation>Kartların: {cards}</translation>
    </message>
    <message>
        <source>{name} holds {cards}</source>
        <translation>{name} adlı oyuncunun kartları: {cards}</translation>
    </message>
    <message>
        <source>{name} opens with {card}</source>
        <translation>{name}, {card} kartını oynadı</translation>
    </message>
    <message>
        <source>The picture folder {folder} cannot be read.</source>
        <translation>Resim klasörü okunamıyor: {folder}</translation>
    </message>
    <message>
        <source>No picture in {folder} is named after a card, as in Pikachu.png.</source>
        <translation>{folder} klasöründe, Pikachu.png gibi, bir kartın adını taşıyan resim yok.</translation>
    </message>
    <message>
        <source>This picture is damaged or cannot be read.</source>
        <translation>Bu resim bozuk ya da okunamıyor.</translation>
    </message>
    <message>
        <source>A picture may take at most {limit} MB.</source>
        <translation>Bir resim en çok {limit} MB olabilir.</translation>
    </message>
    <message>
        <source>A picture may have at most {limit} megapixels.</source>
        <translation>Bir resim en çok {limit} megapiksel olabilir.</translation>
    </message>
    <message>
        <source>The pile is empty</source>
        <translation>Deste bitti</translation>
    </message>
    <message numerus="yes">
        <source>Pile: %n card(s)</source>
        <translation>
            <numerusform>Deste: %n kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n puan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>%n tur kazandı</numerusform>
        </translation>
    </message>
    <message>
        <source>plays first</source>
        <translation>önce oynar</translation>
    </message>
    <message>
        <source>the wheel of a second spin; both only pick a label</source>
        <translation>ikinci çevirmenin çarkı; ikisi de seçim çarkı olmalı</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Düello</translation>
    </message>
    <message>
        <source>--score, --target and --spins need a wheel that has a score.</source>
        <translation>--score, --target ve --spins için puanlı bir çark gerekir.</translation>
    </message>
    <message>
        <source>Tactical duel</source>
        <translation>Taktik düello</translation>
    </message>
    <message>
        <source>{game}, experiment {seed}</source>
        <translation>{game}, deney no. {seed}</translation>
    </message>
    <message>
        <source>Choose your next card</source>
        <translation>Sıradaki kartını seç</translation>
    </message>
    <message>
        <source>Two computers</source>
        <translation>İki bilgisayar</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Yavaş</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Hızlı</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Anında</translation>
    </message>
    <message>
        <source>Speed: {speed}</source>
        <translation>Hız: {speed}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Duraklatıldı</translation>
    </message>
    <message>
        <source>Electric</source>
        <translation>Elektrik</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Çim</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Ateş</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Su</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Hava</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ses</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>klasik</translation>
    </message>
    <message>
        <source>tactical</source>
        <translation>taktik</translation>
    </message>
    <message>
        <source>you</source>
        <translation>sen</translation>
    </message>
    <message>
        <source>random</source>
        <translation>rastgele</translation>
    </message>
    <message>
        <source>thrifty</source>
        <translation>tutumlu</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>kusursuz</translation>
    </message>
    <message>
        <source>own class</source>
        <translation>kendi sınıfın</translation>
    </message>
    <message>
        <source>Classic duel for two</source>
        <translation>İki kişilik klasik düello</translation>
    </message>
    <message>
        <source>Tactical duel for two</source>
        <translation>İki kişilik taktik düello</translation>
    </message>
    <message>
        <source>Classic duel</source>
        <translation>Klasik düello</translation>
    </message>
    <message>
        <source>Tactical duel against {name}</source>
        <translation>{name} bilgisayarla taktik düello</translation>
    </message>
    <message>
        <source>Tactical: {first} v {second}</source>
        <translation>Taktik: {first} – {second}</translation>
    </message>
    <message>
        <source>Match against {name}</source>
        <translation>{name} bilgisayarla maç</translation>
    </message>
    <message>
        <source>Match for two</source>
        <translation>İki kişilik maç</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Maç</translation>
    </message>
    <message>
        <source>Duel, game {number}, {rules} rules</source>
        <translation>Düello, oyun {number}, {rules} kurallar</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>berabere</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Kazanan</translation>
    </message>
    <message>
        <source>Round {number}: {name} to lead</source>
        <translation>{number}. tur: önce {name} oynayacak</translation>
    </message>
    <message>
        <source>Round {number}: {name} to answer {card}</source>
        <translation>{number}. tur: {name}, {card} kartına karşılık verecek</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Kart</translation>
    </message>
    <message>
        <source>{name} does not load.</source>
        <translation>{name} yüklenemiyor.</translation>
    </message>
    <message>
        <source>{name} went wrong only while it was marked.</source>
        <translation>{name} yalnızca not verilirken hata yaptı.</translation>
    </message>
    <message>
        <source>{name} went wrong in {faults} of {games} games.</source>
        <translation>{name}, {games} oyunun {faults} tanesinde hata yaptı.</translation>
    </message>
    <message>
        <source>The trial games stopped after {count} time-outs or crashes.</source>
        <translation>Oyuncu {count} kez süreyi aştığı ya da çöktüğü için deneme oyunları durduruldu.</translation>
    </message>
    <message numerus="yes">
        <source>It went wrong on %n turn(s).</source>
        <translation>
            <numerusform>%n hamlede hata yaptı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n game(s), first in game {number}:</source>
        <translation>
            <numerusform>%n oyunda; ilki {number} numaralı oyun:</numerusform>
        </translation>
    </message>
    <message>
        <source>It printed: {text}</source>
        <translation>Yazdırdığı: {text}</translation>
    </message>
    <message>
        <source>{name} played {games} games without a fault.</source>
        <translation>{name}, {games} oyunu hatasız oynadı.</translation>
    </message>
    <message>
        <source>Win - loss</source>
        <comment>games</comment>
        <translation>Fark</translation>
    </message>
    <message>
        <source>Win - loss</source>
        <translation>Kazanma - kaybetme</translation>
    </message>
    <message>
        <source>It chose a best card on {share} of the {count} turns that mattered.</source>
        <translation>Seçimin fark yarattığı {count} hamlede en iyi kartı bulma oranı: {share}.</translation>
    </message>
    <message>
        <source>A costly choice in game {number}: {played} instead of {better}.</source>
        <translation>{number} numaralı oyunda kötü bir seçim: {better} yerine {played} oynadı.</translation>
    </message>
    <message>
        <source>Watch it: {command}</source>
        <translation>İzlemek için: {command}</translation>
    </message>
    <message>
        <source>{card} is not in the leader&apos;s hand, which holds {cards}.</source>
        <translation>{card}, önce oynayacak oyuncunun elinde yok. Elindeki kartlar: {cards}.</translation>
    </message>
    <message>
        <source>Unfinished, at {scores}.</source>
        <translation>Bitmedi, durum {scores}.</translation>
    </message>
    <message>
        <source>A draw, {scores}.</source>
        <translation>Berabere, {scores}.</translation>
    </message>
    <message>
        <source>{name} wins, {scores}.</source>
        <translation>{name} kazandı, {scores}.</translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation>Kapalı kart</translation>
    </message>
    <message>
        <source>{name}, {type}, damage {damage}</source>
        <translation>{name}, {type}, hasar {damage}</translation>
    </message>
    <message>
        <source>After round {number} of {total}</source>
        <translation>Tur {number} / {total} bitti</translation>
    </message>
    <message>
        <source>played</source>
        <translation>oynandı</translation>
    </message>
    <message>
        <source>on table</source>
        <translation>masada</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>çıkmadı</translation>
    </message>
    <message>
        <source>in pile</source>
        <translation>destede</translation>
    </message>
    <message>
        <source>in hand</source>
        <translation>elde</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sen</translation>
    </message>
    <message>
        <source>Random computer</source>
        <translation>Rastgele bilgisayar</translation>
    </message>
    <message>
        <source>Thrifty</source>
        <translation>Tutumlu</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Kusursuz</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Rastgele</translation>
    </message>
    <message>
        <source>You played first.</source>
        <translation>Önce sen oynadın.</translation>
    </message>
    <message>
        <source>{name} played first.</source>
        <translation>Önce oynayan: {name}</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Hazır</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>Bir kart seç</translation>
    </message>
    <message>
        <source>The higher damage scores {points}.</source>
        <translation>Hasarı yüksek olan {points} puan alır.</translation>
    </message>
    <message>
        <source>You open with {card}</source>
        <translation>{card} kartını oynadın</translation>
    </message>
    <message>
        <source>Duel {number} of {length}</source>
        <translation>Düello {number} / {length}</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>Sıra: {name}</translation>
    </message>
    <message>
        <source>Answer with a card</source>
        <translation>Karşılık ver</translation>
    </message>
    <message>
        <source>{damage} each: a tie</source>
        <translation>{damage}–{damage}: berabere</translation>
    </message>
    <message>
        <source>Equal damage scores nothing.</source>
        <translation>Hasarlar eşit, kimse puan almadı.</translation>
    </message>
    <message>
        <source>You take the round.</source>
        <translation>Turu sen aldın.</translation>
    </message>
    <message>
        <source>{name} takes the round.</source>
        <translation>Turu {name} aldı.</translation>
    </message>
    <message>
        <source>Final score: {first} – {second}</source>
        <translation>Sonuç: {first} – {second}</translation>
    </message>
    <message numerus="yes">
        <source>A new record: %n win(s) in a row!</source>
        <translation>
            <numerusform>Yeni rekor: üst üste %n galibiyet!</numerusform>
        </translation>
    </message>
    <message>
        <source>The duel is a draw</source>
        <translation>Düello berabere bitti</translation>
    </message>
    <message>
        <source>{name} takes the round.</source>
        <comment>of Random, Thrifty or Perfect</comment>
        <translation>Turu alan: {name}</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <comment>of Random, Thrifty or Perfect</comment>
        <translation>Kazanan: {name}</translation>
    </message>
    <message>
        <source>You play first</source>
        <translation>Önce sen oynuyorsun</translation>
    </message>
    <message>
        <source>The round is a tie.</source>
        <translation>Tur berabere bitti.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Kazandın!</translation>
    </message>
    <message>
        <source>Faults ({count})</source>
        <translation>Hatalar ({count})</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} kazandı</translation>
    </message>
    <message>
        <source>{name} loses by a fault</source>
        <translation>{name} hata yapıp kaybetti</translation>
    </message>
    <message>
        <source>Game {number}, {first} – {second}</source>
        <translation>Oyun {number}, {first} – {second}</translation>
    </message>
    <message>
        <source>The match is a draw</source>
        <translation>Maç berabere</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>Maçı kazandın!</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>Maçı kazanan: {name}</translation>
    </message>
    <message>
        <source>Duels: {first} – {second}</source>
        <translation>Düellolar: {first} – {second}</translation>
    </message>
    <message>
        <source>This is a tactical duel. Both hands are open. One player lays a card first and the other answers it, and they take turns to begin.</source>
        <translation>Bu bir taktik düello. İki oyuncunun da kartları açık. Önce biri kart oynar, öteki ona karşılık verir. Önce oynayan her turda değişir.</translation>
    </message>
    <message>
        <source>Look at your cards in turn, while the other player looks away.</source>
        <translation>Kartlarınıza sırayla bakın. Biri bakarken öteki başka yere baksın.</translation>
    </message>
    <message>
        <source>Two computers are playing. Space pauses them.</source>
        <translation>İki bilgisayar oynuyor. Boşluk tuşu oyunu duraklatır.</translation>
    </message>
    <message numerus="yes">
        <source>It is part of a match: whoever wins more of %n duel(s) wins.</source>
        <translation>
            <numerusform>Bu düello, %n düelloluk bir maçın parçası. Daha çok düello kazanan maçı alır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>Felek ran into a fault of its own, and could not start.</source>
        <translation>Felek kendi içindeki bir hata yüzünden açılamadı.</translation>
    </message>
    <message>
        <source>The details are saved in {file}</source>
        <translation>Ayrıntılar şu dosyaya yazıldı: {file}</translation>
    </message>
    <message>
        <source>Choose a folder of card pictures</source>
        <translation>Kart resimlerinin klasörünü seç</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>isabet</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numara</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Skora sayılır mı?</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Çark</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Beraberlik</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Yardım alındı</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Pes edildi</translation>
    </message>
    <message>
        <source>{game} (watched)</source>
        <translation>{game} (izlendi)</translation>
    </message>
    <message>
        <source>First computer {first}, second {second}, drawn {draws}</source>
        <translation>Birinci bilgisayar {first}, ikinci {second}, beraberlik {draws}</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rakip</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Bulmaca {number}</translation>
    </message>
    <message>
        <source>{match}, duel {number}</source>
        <translation>{match}, {number}. düello</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Bitmedi</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Yarım kaldı</translation>
    </message>
    <message>
        <source>Won by {names}</source>
        <translation>Kazanan: {names}</translation>
    </message>
    <message>
        <source>First won</source>
        <translation>Birinci kazandı</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Second won</source>
        <translation>İkinci kazandı</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Beraberlik</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Puanla bitti</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>With help: {aid}</source>
        <translation>Yardım alındı: {aid}</translation>
    </message>
    <message>
        <source>Counted separately</source>
        <translation>Ayrı sayılır</translation>
    </message>
    <message>
        <source>Practice: {aid}</source>
        <translation>Alıştırma: {aid}</translation>
    </message>
    <message>
        <source>a player file</source>
        <translation>oyuncu dosyası</translation>
    </message>
    <message>
        <source>a puzzle</source>
        <translation>bulmaca</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Evet</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Bulmaca</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Düzey</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Çözen</translation>
    </message>
    <message>
        <source>This spin is not over. Pick your numbers, then spin on or stop.</source>
        <translation>Önce sayılarını seç. Sonra çevirebilir ya da bitirebilirsin.</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Puanın</translation>
    </message>
    <message numerus="yes">
        <source>Take %n point(s)</source>
        <translation>
            <numerusform>%n puanla bitir</numerusform>
        </translation>
    </message>
    <message>
        <source>The players take turns. On your turn, spin once or take your points. Whoever takes their points, or falls to 0, has no more turns. In the end the highest score wins.</source>
        <translation>Sırayla oynarsınız. Sıra sana gelince ya çarkı bir kez çevirirsin ya da puanını alıp bitirirsin. Bitiren ya da puanı 0 olan bir daha oynamaz. Sonunda en yüksek puan kazanır.</translation>
    </message>
    <message numerus="yes">
        <source>{name} stopped with %n point(s).</source>
        <translation>
            <numerusform>{name} %n puanla bitirdi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more</source>
        <translation>
            <numerusform>%n sayı daha seç</numerusform>
        </translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Onayla</translation>
    </message>
    <message>
        <source>Spinning…</source>
        <translation>Çark dönüyor…</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Ödül</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Kesinti</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Kayıp</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Puansız</translation>
    </message>
    <message>
        <source>A weight</source>
        <translation>Ağırlık</translation>
    </message>
    <message>
        <source>A place</source>
        <translation>Dilim sırası</translation>
    </message>
    <message>
        <source>A cut</source>
        <translation>Kesinti</translation>
    </message>
    <message>
        <source>An amount</source>
        <translation>Miktar</translation>
    </message>
    <message>
        <source>Only a prize, a cut or a loss has an amount.</source>
        <translation>Yalnızca ödülün, kesintinin ve kaybın miktarı olur.</translation>
    </message>
    <message>
        <source>The number of hits</source>
        <translation>İsabet sayısı</translation>
    </message>
    <message>
        <source>Only a prize takes a guess.</source>
        <translation>Yalnızca ödül için tahmin yapılır.</translation>
    </message>
    <message>
        <source>A label has at most {limit} characters.</source>
        <translation>Etiket en çok {limit} karakter olabilir.</translation>
    </message>
    <message>
        <source>A plain segment needs a label.</source>
        <translation>Puansız bir dilimin etiketi olmalı.</translation>
    </message>
    <message>
        <source>The number of segments</source>
        <translation>Dilim sayısı</translation>
    </message>
    <message>
        <source>The starting score</source>
        <translation>Başlangıç puanı</translation>
    </message>
    <message>
        <source>The highest number</source>
        <translation>En büyük sayı</translation>
    </message>
    <message>
        <source>The number drawn</source>
        <translation>Kaç sayı çekileceği</translation>
    </message>
    <message>
        <source>Only a wheel that keeps no score can remove what has come up.</source>
        <translation>Gelen dilim yalnızca puan tutmayan bir çarktan çıkarılabilir.</translation>
    </message>
    <message>
        <source>{what} is from {least} to {most}, not {value}.</source>
        <translation>{what} {least} ile {most} arasında olmalı; {value} olamaz.</translation>
    </message>
    <message>
        <source>Bankrupt</source>
        <translation>İflas</translation>
    </message>
    <message>
        <source>Spin the wheel!</source>
        <translation>Çarkı çevir!</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Doğru!</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Yanlış</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) to go over</source>
        <translation>
            <numerusform>Tekrar edilecek %n soru</numerusform>
        </translation>
    </message>
    <message>
        <source>No question was missed</source>
        <translation>Bütün sorular bilindi</translation>
    </message>
    <message>
        <source>No question came up</source>
        <translation>Hiç soru gelmedi</translation>
    </message>
    <message>
        <source>Answer: {answer}</source>
        <translation>Cevap: {answer}</translation>
    </message>
    <message>
        <source>D if the team is right, Y if it is wrong</source>
        <translation>Doğruysa D, yanlışsa Y</translation>
    </message>
    <message>
        <source>G shows the answer</source>
        <translation>G cevabı gösterir</translation>
    </message>
    <message>
        <source>For {points} points</source>
        <translation>{points} puanlık soru</translation>
    </message>
    <message>
        <source>Last spin by {name} — {result}</source>
        <translation>Son çeviren {name} · {result}</translation>
    </message>
    <message>
        <source>Play for {prize}</source>
        <translation>Ödül: {prize} puan</translation>
    </message>
    <message>
        <source>Nothing won, nothing lost.</source>
        <translation>Puan değişmedi.</translation>
    </message>
    <message>
        <source>A quarter of your points is gone.</source>
        <translation>Puan azaltma: puanının dörtte biri gitti.</translation>
    </message>
    <message>
        <source>All your points are gone.</source>
        <translation>Bütün puanların gitti.</translation>
    </message>
    <message>
        <source>Tap it or flick it. Take your points when you like.</source>
        <translation>Çarka dokun ya da tutup çevir. İstediğin an puanını alıp bitirebilirsin.</translation>
    </message>
    <message>
        <source>Spin, or take your points. The highest score wins.</source>
        <translation>Çevir ya da puanını alıp bitir. En yüksek puan kazanır.</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n number(s).</source>
        <translation>
            <numerusform>%n sayı seç.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need at least %n hit(s).</source>
        <translation>
            <numerusform>En az %n tanesini tutturmalısın.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin again, or take your points?</source>
        <translation>Tamam mı, devam mı?</translation>
    </message>
    <message numerus="yes">
        <source>The {prize} takes at least %n hit(s).</source>
        <translation>
            <numerusform>{prize} puan için en az %n isabet gerekir.</numerusform>
        </translation>
    </message>
    <message>
        <source>{hits}: no prize</source>
        <translation>{hits}: ödül yok</translation>
    </message>
    <message numerus="yes">
        <source>You lose %n point(s).</source>
        <translation>
            <numerusform>%n puan kaybettin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %n hit(s)</source>
        <translation>
            <numerusform>en az %n isabet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} took %n point(s)</source>
        <translation>
            <numerusform>{name} %n puanla bitirdi</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop!</source>
        <translation>Tamam!</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n isabet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won %n point(s)</source>
        <translation>
            <numerusform>%n puan kazandın</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} won %n point(s)</source>
        <translation>
            <numerusform>{name} %n puan kazandı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lost %n point(s)</source>
        <translation>
            <numerusform>%n puan kaybettin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} lost %n point(s)</source>
        <translation>
            <numerusform>{name} %n puan kaybetti</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed the prize</source>
        <translation>Ödülü kaçırdın</translation>
    </message>
    <message>
        <source>{name} missed the prize</source>
        <translation>{name} ödülü kaçırdı</translation>
    </message>
    <message>
        <source>Your points stay the same</source>
        <translation>Puanın değişmedi</translation>
    </message>
    <message>
        <source>{name} stays on the same points</source>
        <translation>{name} aynı puanda kaldı</translation>
    </message>
    <message>
        <source>Everyone went bankrupt.</source>
        <translation>Herkes iflas etti.</translation>
    </message>
    <message>
        <source>The wheel took everything on spin {number}.</source>
        <translation>Çark {number}. çevirmede bütün puanını aldı.</translation>
    </message>
    <message>
        <source>Bankrupt!</source>
        <translation>İflas!</translation>
    </message>
    <message numerus="yes">
        <source>You keep %n point(s)</source>
        <translation>
            <numerusform>%n puan senin</numerusform>
        </translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Yeni rekor!</translation>
    </message>
    <message>
        <source>That is {points} more than you started with.</source>
        <translation>Başladığından {points} puan fazla.</translation>
    </message>
    <message>
        <source>That is {points} less than you started with.</source>
        <translation>Başladığından {points} puan az.</translation>
    </message>
    <message>
        <source>That is what you started with.</source>
        <translation>Başladığın puanla bitirdin.</translation>
    </message>
    <message>
        <source>A tie!</source>
        <translation>Berabere!</translation>
    </message>
    <message>
        <source>Drawn {drawn}</source>
        <translation>Çekilen: {drawn}</translation>
    </message>
    <message>
        <source>Guessed {guess} · Drawn {drawn}</source>
        <translation>Tahmin: {guess} · Çekilen: {drawn}</translation>
    </message>
    <message>
        <source>C spins, and S takes your points</source>
        <translation>C çevirir, S puanını alıp bitirir</translation>
    </message>
    <message numerus="yes">
        <source>You have %n point(s)</source>
        <translation>
            <numerusform>%n puanın var</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n galibiyet</numerusform>
        </translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>bitirdi</translation>
    </message>
    <message>
        <source>out</source>
        <translation>elendi</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>oynuyor</translation>
    </message>
    <message>
        <source>Picked: {numbers}</source>
        <translation>Seçtiklerin: {numbers}</translation>
    </message>
    <message>
        <source>Enter confirms</source>
        <translation>Onaylamak için Enter&apos;a bas</translation>
    </message>
    <message>
        <source>The Python module {module} is not installed. Start with scripts/play, or install Felek again with pip.</source>
        <translation>{module} Python modülü kurulu değil. scripts/play ile başlat ya da Felek&apos;i pip ile yeniden kur.</translation>
    </message>
    <message>
        <source>QT_QPA_PLATFORM is {chosen}, which Qt does not know. Unset it, or set it to one of: {known}.</source>
        <translation>Qt, QT_QPA_PLATFORM değerini ({chosen}) tanımıyor. Değişkeni kaldır ya da şunlardan birine ayarla: {known}.</translation>
    </message>
    <message>
        <source>There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. Start Felek from a desktop, or connect with ssh -X.</source>
        <translation>Ekran yok: ne DISPLAY ne de WAYLAND_DISPLAY tanımlı. Felek&apos;i masaüstünden başlat ya da ssh -X ile bağlan.</translation>
    </message>
    <message>
        <source>QT_QPA_PLATFORM asks for a display that is not there: {variable} is not set. Unset QT_QPA_PLATFORM.</source>
        <translation>QT_QPA_PLATFORM olmayan bir ekranı istiyor: {variable} tanımlı değil. QT_QPA_PLATFORM değişkenini kaldır.</translation>
    </message>
    <message>
        <source>The display {variable}={display} does not answer, or refuses this account. Start Felek from your own desktop, or correct {variable}.</source>
        <translation>{variable}={display} ekranı yanıt vermiyor ya da bu hesabı kabul etmiyor. Felek&apos;i kendi masaüstünden başlat ya da {variable} değerini düzelt.</translation>
    </message>
    <message>
        <source>Qt lacks system libraries. Install them with: {command}</source>
        <translation>Qt için gereken sistem kitaplıkları eksik. Şu komutla kur: {command}</translation>
    </message>
    <message>
        <source>Qt lacks system libraries. Install these with your package manager: {libraries}</source>
        <translation>Qt için gereken sistem kitaplıkları eksik. Paket yöneticinle şunları kur: {libraries}</translation>
    </message>
    <message>
        <source>Qt could not start: {message}</source>
        <translation>Qt başlatılamadı: {message}</translation>
    </message>
    <message>
        <source>The last spin is still waiting for its guess.</source>
        <translation>Son çevirmenin tahmini henüz yapılmadı.</translation>
    </message>
    <message>
        <source>Only a prize segment takes a guess.</source>
        <translation>Yalnızca ödül dilimlerinde tahmin yapılır.</translation>
    </message>
    <message>
        <source>No numbers have been drawn yet.</source>
        <translation>Henüz sayı çekilmedi.</translation>
    </message>
    <message>
        <source>{number} is not a number from 1 to {highest}.</source>
        <translation>{number}, 1 ile {highest} arasında bir sayı değil.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n different number(s).</source>
        <translation>
            <numerusform>Birbirinden farklı %n sayı gerekir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only computer players have exact odds.</source>
        <translation>Teorik olasılıklar yalnızca bilgisayar oyuncuları için hesaplanır.</translation>
    </message>
    <message>
        <source>A classic duel is pure luck: every card has the same odds.</source>
        <translation>Klasik düello tamamen şanstır: her kartın şansı aynıdır.</translation>
    </message>
    <message>
        <source>Tournament, {rules} rules, {games} games a pair, seed {seed}</source>
        <translation>Turnuva, {rules} kurallar, eşleşme başına {games} oyun, tohum {seed}</translation>
    </message>
    <message>
        <source>An earlier Felek estimated these marks from {games} games, with the seed {seed}. Marking again gives exact ones.</source>
        <translation>Bu notları Felek&apos;in eski bir sürümü {games} oyuna bakarak tahmin etti (tohum: {seed}). Kesin notlar için yeniden not ver.</translation>
    </message>
    <message>
        <source>A random player gets 0 and a perfect one 100. The mark is taken over every deal, so the same file always gets the same mark.</source>
        <translation>Rastgele oynayan 0, kusursuz oynayan 100 alır. Not bütün dağıtımlar üzerinden hesaplanır; bu yüzden aynı dosya her zaman aynı notu alır.</translation>
    </message>
    <message>
        <source>Mark: {mark} of {full}</source>
        <translation>Not: {full} üzerinden {mark}</translation>
    </message>
    <message>
        <source>The class {player} in {file}</source>
        <translation>{file} dosyasındaki {player} sınıfı</translation>
    </message>
    <message>
        <source>Marks lost</source>
        <translation>Nottan düşen</translation>
    </message>
    <message>
        <source>It used up its time, and is marked on the deals that it finished.</source>
        <translation>Süresi doldu; notu, bitirdiği dağıtımlara göre verildi.</translation>
    </message>
    <message>
        <source>Only {limit} classes are marked, so these were not: {players}.</source>
        <translation>En çok {limit} sınıfa not verildiği için şunlara verilmedi: {players}.</translation>
    </message>
    <message>
        <source>The other players do not count: {players}.</source>
        <translation>Öteki oyuncular sayılmadı: {players}.</translation>
    </message>
    <message>
        <source>{player} in {file}</source>
        <translation>{file} içindeki {player}</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Açıklama</translation>
    </message>
    <message>
        <source>Site&apos;s number</source>
        <translation>Sitedeki numarası</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Uyarılar</translation>
    </message>
    <message>
        <source>did not load</source>
        <translation>yüklenemedi</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Satır</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) did not load</source>
        <translation>
            <numerusform>%n dosya yüklenemedi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n student(s) sent no player</source>
        <translation>
            <numerusform>%n öğrenci oyuncu göndermemiş</numerusform>
        </translation>
    </message>
    <message>
        <source>± is the part that the luck of the deals plays: +40 with ±12 means that the player&apos;s true result is very likely between +28 and +52. Best choices counts only the turns on which the card mattered.</source>
        <translation>±, sonuçtaki şans payıdır. Örneğin +40 ve ±12 yazıyorsa oyuncunun gerçek sonucu büyük olasılıkla +28 ile +52 arasındadır. En iyi seçim oranında yalnızca kartın fark yarattığı hamleler sayılır.</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>İlk oyun</translation>
    </message>
    <message>
        <source>Did not load. {reason}</source>
        <translation>Yüklenemedi. {reason}</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>Sorun</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Sıralama</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Çapraz tablo</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Eşleşmeler</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Not verilemedi</translation>
    </message>
    <message>
        <source>What to try next</source>
        <translation>Sıradaki adım</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Hatalar</translation>
    </message>
    <message numerus="yes">
        <source>There are %n rarer fault(s) too.</source>
        <translation>
            <numerusform>Daha seyrek çıkan %n hata daha var.</numerusform>
        </translation>
    </message>
    <message>
        <source>The costliest choices</source>
        <translation>En çok kaybettiren seçimler</translation>
    </message>
    <message>
        <source>Each card&apos;s chances are for perfect play from then on.</source>
        <translation>Kartların altındaki olasılıklar, oyunun kalanı hatasız oynanırsa geçerlidir.</translation>
    </message>
    <message>
        <source>File: {file}</source>
        <translation>Dosya: {file}</translation>
    </message>
    <message>
        <source>{played} instead of {better}</source>
        <translation>{better} yerine {played}</translation>
    </message>
    <message>
        <source>✗ You played this</source>
        <translation>✗ Bunu oynadın</translation>
    </message>
    <message>
        <source>✓ This is better</source>
        <translation>✓ Bu daha iyi</translation>
    </message>
    <message>
        <source>In round {round}, at {own}–{other}, you had to answer {led}.</source>
        <translation>{round}. turda, skor {own}–{other} iken rakip şu kartı oynadı: {led}.</translation>
    </message>
    <message>
        <source>In round {round}, at {own}–{other}, you had to lead.</source>
        <translation>{round}. turda, skor {own}–{other} iken önce sen oynuyordun.</translation>
    </message>
    <message>
        <source>It led this</source>
        <translation>Bunu oynadı</translation>
    </message>
    <message>
        <source>The opponent&apos;s cards</source>
        <translation>Rakibin kartları</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Senin kartların</translation>
    </message>
    <message>
        <source>Still in the pile: {cards}</source>
        <translation>Destede kalanlar: {cards}</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Beraberlik</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Sıra</translation>
    </message>
    <message>
        <source>Best choices</source>
        <translation>En iyi seçim</translation>
    </message>
    <message>
        <source>no player</source>
        <translation>oyuncusu yok</translation>
    </message>
    <message>
        <source>out</source>
        <comment>of a tournament</comment>
        <translation>elendi</translation>
    </message>
    <message>
        <source>You played perfectly</source>
        <translation>Kusursuz oynadın</translation>
    </message>
    <message>
        <source>Both played perfectly</source>
        <translation>İkisi de kusursuz oynadı</translation>
    </message>
    <message>
        <source>There was no better card in any round.</source>
        <translation>Hiçbir turda daha iyi bir kart yoktu.</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Hata {number} / {count}</translation>
    </message>
    <message>
        <source>There is a better card</source>
        <translation>Daha iyi bir kart var</translation>
    </message>
    <message>
        <source>Find the better card</source>
        <translation>Daha iyi kartı bul</translation>
    </message>
    <message>
        <source>played</source>
        <comment>a card</comment>
        <translation>oynanan</translation>
    </message>
    <message>
        <source>better</source>
        <translation>daha iyi</translation>
    </message>
    <message>
        <source>{card} was played</source>
        <translation>{card} oynandı</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>,</source>
        <comment>between thousands</comment>
        <translation>.</translation>
    </message>
    <message>
        <source>.</source>
        <comment>before decimals</comment>
        <translation>,</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>%{number}</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Oyun aç</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Kopyasını kaydet</translation>
    </message>
    <message>
        <source>segment {number}</source>
        <translation>{number}. dilim</translation>
    </message>
    <message>
        <source>Felek games</source>
        <translation>Felek oyunları</translation>
    </message>
    <message>
        <source>Type the labels, or copy a list and press Paste.</source>
        <translation>Dilimlerin etiketlerini yaz ya da bir liste kopyalayıp Yapıştır&apos;a bas.</translation>
    </message>
    <message>
        <source>Their sum is the expected change of the first spin: {points}</source>
        <translation>Son sütunun toplamı, ilk çevirmede beklenen değişimdir: {points}</translation>
    </message>
    <message>
        <source>The game is fair: on average the first spin neither wins nor loses.</source>
        <translation>Oyun adil: ilk çevirme ortalamada ne kazandırır ne kaybettirir.</translation>
    </message>
    <message>
        <source>Save the wheel</source>
        <translation>Çarkı kaydet</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Bütün dosyalar</translation>
    </message>
    <message>
        <source>Spin</source>
        <comment>noun</comment>
        <translation>Çevirme</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Başlıyor…</translation>
    </message>
    <message numerus="yes">
        <source>{name}: %n student(s)</source>
        <translation>
            <numerusform>{name}: %n öğrenci</numerusform>
        </translation>
    </message>
    <message>
        <source>No class chosen</source>
        <translation>Sınıf seçilmedi</translation>
    </message>
    <message>
        <source>The zip from the course site</source>
        <translation>Ders sitesinden indirilen zip dosyası</translation>
    </message>
    <message>
        <source>The folder of player files</source>
        <translation>Oyuncu dosyalarının klasörü</translation>
    </message>
    <message>
        <source>{played} of {games} games played</source>
        <translation>{played} / {games} oyun oynandı</translation>
    </message>
    <message>
        <source>Slow: {names}</source>
        <translation>Yavaş: {names}</translation>
    </message>
    <message>
        <source>Marking: {share}</source>
        <translation>Not veriliyor: {share}</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>yaklaşık %n dakika kaldı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n second(s) left</source>
        <translation>
            <numerusform>yaklaşık %n saniye kaldı</numerusform>
        </translation>
    </message>
    <message>
        <source>Loading the files…</source>
        <translation>Dosyalar yükleniyor…</translation>
    </message>
    <message>
        <source>There are no two players with a game for the final.</source>
        <translation>Finalde gösterilecek bir oyunu olan iki oyuncu yok.</translation>
    </message>
    <message>
        <source>The final: {first} – {second}</source>
        <translation>Final: {first} – {second}</translation>
    </message>
    <message>
        <source>felek-tournament.xlsx</source>
        <translation>felek-turnuva.xlsx</translation>
    </message>
    <message>
        <source>These results will be lost when Felek quits. {reason}</source>
        <translation>Felek kapanınca bu sonuçlar kaybolacak. {reason}</translation>
    </message>
    <message>
        <source>Cancelled after {played} of {games} games</source>
        <translation>İptal edildi: {played} / {games} oyun oynandı</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Oran</translation>
    </message>
    <message>
        <source>print JSON, for programs</source>
        <translation>programlar için JSON yazdır</translation>
    </message>
    <message>
        <source>print CSV, for programs</source>
        <translation>programlar için CSV yazdır</translation>
    </message>
    <message>
        <source>a .py file with a subclass of Player, or a whole class as a folder or a zip</source>
        <translation>Player&apos;dan türeyen bir sınıf içeren .py dosyası ya da bütün ödevleri içeren bir klasör veya zip dosyası</translation>
    </message>
    <message>
        <source>for one file, the trial games against each built-in player; by default {count}</source>
        <translation>tek dosyada, her hazır oyuncuya karşı oynanan deneme oyunu sayısı; varsayılan {count}</translation>
    </message>
    <message>
        <source>for one file, the seed of those games; it changes no mark</source>
        <translation>tek dosyada, bu oyunların tohumu; notu değiştirmez</translation>
    </message>
    <message>
        <source>write a feedback page for each student into this folder, or a zip for Moodle</source>
        <translation>her öğrenci için bir geri bildirim sayfasını bu klasöre ya da Moodle için bir zip dosyasına yaz</translation>
    </message>
    <message>
        <source>A mark is exact, so a class takes neither --games nor --seed.</source>
        <translation>Not kesin olarak hesaplandığı için sınıfa not verirken --games ve --seed kullanılmaz.</translation>
    </message>
    <message>
        <source>write a workbook, for spreadsheets</source>
        <translation>bir Excel dosyası yaz; Calc ile de açılır</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>{file} kaydedildi</translation>
    </message>
    <message>
        <source>Felek keeps the marks of one class. Replace those of {name}?</source>
        <translation>Felek yalnızca bir sınıfın notlarını saklar. {name} için verilen notların yerine yenileri yazılsın mı?</translation>
    </message>
    <message>
        <source>Felek keeps the marks of one class. Replace the last ones?</source>
        <translation>Felek yalnızca bir sınıfın notlarını saklar. Son notların yerine yenileri yazılsın mı?</translation>
    </message>
    <message>
        <source>felek-marks.xlsx</source>
        <translation>felek-notlar.xlsx</translation>
    </message>
    <message>
        <source>felek-feedback.zip</source>
        <translation>felek-geri-bildirim.zip</translation>
    </message>
    <message>
        <source>The folder for the feedback pages</source>
        <translation>Geri bildirim sayfalarının yazılacağı klasör</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) saved in {folder}</source>
        <translation>
            <numerusform>%n sayfa {folder} klasörüne kaydedildi</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Kaydediliyor…</translation>
    </message>
    <message>
        <source>Workbooks</source>
        <translation>Excel dosyaları</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Resimler</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Farklı kaydet</translation>
    </message>
    <message>
        <source>Duel, {rules} rules: {first} against {second}</source>
        <translation>Düello, {rules} kurallar: {first} - {second}</translation>
    </message>
    <message>
        <source>First wins</source>
        <translation>Birinci kazanır</translation>
    </message>
    <message>
        <source>Second wins</source>
        <translation>İkinci kazanır</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Çıktı</translation>
    </message>
    <message>
        <source>Win - loss for the player who leads first: {value}</source>
        <translation>Oyuna başlayan oyuncu için kazanma - kaybetme: {value}</translation>
    </message>
    <message>
        <source>by default classic, or tactical if a player needs that</source>
        <translation>varsayılan classic; bir oyuncu gerektiriyorsa tactical</translation>
    </message>
    <message>
        <source>each is random, thrifty or perfect; by default both are random</source>
        <translation>her biri random, thrifty ya da perfect; varsayılan olarak ikisi de random</translation>
    </message>
    <message>
        <source>This wheel only picks a label, so it has no score to stop at.</source>
        <translation>Bu bir seçim çarkı. Puan tutmadığı için hedef puan verilemez.</translation>
    </message>
    <message>
        <source>A stopping rule has from 1 to 1,000 spins.</source>
        <translation>Durma kuralında çevirme sayısı 1 ile 1.000 arasında olmalı.</translation>
    </message>
    <message>
        <source>stop at {target}</source>
        <translation>{target} puanda dur</translation>
    </message>
    <message numerus="yes">
        <source>stop after %n spin(s)</source>
        <translation>
            <numerusform>%n çevirmeden sonra dur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>stop at {target} or after %n spin(s)</source>
        <translation>
            <numerusform>{target} puanda ya da %n çevirmeden sonra dur</numerusform>
        </translation>
    </message>
    <message>
        <source>Target reached</source>
        <translation>Hedefe ulaşır</translation>
    </message>
    <message>
        <source>Target missed</source>
        <translation>Hedefe ulaşamaz</translation>
    </message>
    <message>
        <source>{what}: {measured} (exact: {exact})</source>
        <translation>{what}: {measured} (teorik: {exact})</translation>
    </message>
    <message>
        <source>Losses stop at 0, which adds {points} to the mean.</source>
        <translation>Puan 0&apos;ın altına inmez; bu, ortalamayı {points} artırır.</translation>
    </message>
    <message>
        <source>Every game ends after 1,000 spins.</source>
        <translation>Her oyun en geç 1.000 çevirmede biter.</translation>
    </message>
    <message>
        <source>Every game ends at 5,000 points.</source>
        <translation>Her oyun en geç 5.000 puanda biter.</translation>
    </message>
    <message>
        <source>Final scores</source>
        <translation>Son puanlar</translation>
    </message>
    <message>
        <source>Here no segment is removed: every spin is on the whole wheel.</source>
        <translation>Burada gelen dilim çıkarılmaz: her seferinde çarkın tamamı çevrilir.</translation>
    </message>
    <message>
        <source>{wheel}: single spins</source>
        <translation>{wheel}: tek tek çevirmeler</translation>
    </message>
    <message>
        <source>Two spins need wheels that only pick a label, and have no score.</source>
        <translation>İki çevirme deneyi yalnızca seçim çarklarıyla, yani puan tutmayan çarklarla yapılır.</translation>
    </message>
    <message>
        <source>{first}, twice</source>
        <translation>{first}, iki kez</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} ve {second}</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Toplamlar</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Çıktılar</translation>
    </message>
    <message>
        <source>First spin</source>
        <translation>1. çevirme</translation>
    </message>
    <message>
        <source>Second spin</source>
        <translation>2. çevirme</translation>
    </message>
    <message>
        <source>the score before the spin</source>
        <translation>çevirmeden önceki puan</translation>
    </message>
    <message>
        <source>A score to spin from is a whole number from 1 to 999,999,999.</source>
        <translation>Başlangıç puanı 1 ile 999.999.999 arasında bir tam sayı olmalı.</translation>
    </message>
    <message>
        <source>at least {hits}</source>
        <translation>en az {hits}</translation>
    </message>
    <message>
        <source>From {score} to</source>
        <translation>{score} puandan sonra</translation>
    </message>
    <message>
        <source>Expected change: {exactly}, or {about} points</source>
        <translation>Beklenen değişim: {exactly}, yani {about} puan</translation>
    </message>
    <message>
        <source>stop after so many spins</source>
        <translation>bu kadar çevirmeden sonra dur</translation>
    </message>
    <message>
        <source>Single spins of a wheel</source>
        <translation>Bir çarkın tek tek çevirmeleri</translation>
    </message>
    <message>
        <source>Chance of reaching {target} or more by spinning on: {chance}</source>
        <translation>Çevirmeyi sürdürerek en az {target} puana ulaşma olasılığı: {chance}</translation>
    </message>
    <message>
        <source>a score to spin for</source>
        <translation>ulaşılmak istenen puan</translation>
    </message>
    <message>
        <source>{game}, game {number}</source>
        <translation>{game}, oyun {number}</translation>
    </message>
    <message>
        <source>replay</source>
        <translation>tekrar</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>alıştırma</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>gizlilere bakıldı</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>geri alındı</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>ipucu alındı</translation>
    </message>
    <message>
        <source>a chosen number</source>
        <translation>numara seçildi</translation>
    </message>
    <message>
        <source>a repeated deal</source>
        <translation>aynı oyun yeniden oynandı</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>dosyadan açıldı</translation>
    </message>
    <message>
        <source>Replay: move {position} of {length}</source>
        <translation>Tekrar: hamle {position} / {length}</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Oynat</translation>
    </message>
    <message>
        <source>Odds of this guess</source>
        <translation>Bu tahminin olasılıkları</translation>
    </message>
    <message>
        <source>Odds of the next spin</source>
        <translation>Sıradaki çevirmenin olasılıkları</translation>
    </message>
    <message>
        <source>Odds in a new game</source>
        <translation>Yeni bir oyunun olasılıkları</translation>
    </message>
    <message>
        <source>Expected change: {points}</source>
        <translation>Beklenen değişim: {points}</translation>
    </message>
    <message>
        <source>You have no record to beat yet.</source>
        <translation>Henüz bir rekorun yok.</translation>
    </message>
    <message>
        <source>You are above your record of {record}.</source>
        <translation>{record} puanlık rekorunu geçtin.</translation>
    </message>
    <message>
        <source>Your record of {record} is too high to work out.</source>
        <translation>Rekorun ({record}) çok yüksek; kırma olasılığın hesaplanamıyor.</translation>
    </message>
    <message>
        <source>Chance of beating your record of {record} by spinning on: {chance}</source>
        <translation>Çevirmeyi sürdürürsen {record} puanlık rekorunu kırma olasılığın: {chance}</translation>
    </message>
    <message>
        <source>{prize} won</source>
        <translation>{prize} (tutarsa)</translation>
    </message>
    <message>
        <source>{prize} missed</source>
        <translation>{prize} (tutmazsa)</translation>
    </message>
    <message>
        <source>A duel takes two players.</source>
        <translation>Düello iki oyuncuyla oynanır.</translation>
    </message>
    <message>
        <source>Only computer players can be simulated.</source>
        <translation>Yalnızca bilgisayar oyuncularıyla deney yapılabilir.</translation>
    </message>
    <message>
        <source>A simulation has from 1 to 100,000,000 games.</source>
        <translation>Bir deneyde 1 ile 100.000.000 arasında oyun oynanır.</translation>
    </message>
    <message>
        <source>A worker process stopped unexpectedly.</source>
        <translation>Yardımcı işlemlerden biri beklenmedik biçimde durdu.</translation>
    </message>
    <message>
        <source>The history in {file} comes from a newer Felek and is left untouched. Games are not saved until you upgrade.</source>
        <translation>{file} dosyasındaki geçmiş daha yeni bir Felek&apos;ten kalma; ona dokunulmadı. Felek&apos;i güncelleyene kadar oyunlar kaydedilmeyecek.</translation>
    </message>
    <message>
        <source>That game cannot be continued just now: {folder} cannot be written.</source>
        <translation>O oyuna şu an devam edilemiyor: {folder} klasörüne yazılamıyor.</translation>
    </message>
    <message>
        <source>That game is over, or has been deleted.</source>
        <translation>O oyun bitmiş ya da silinmiş.</translation>
    </message>
    <message>
        <source>The history is being repaired.</source>
        <translation>Geçmiş onarılıyor.</translation>
    </message>
    <message>
        <source>Bringing the history up to date… You can play meanwhile.</source>
        <translation>Geçmiş güncelleniyor… Bu sırada oynayabilirsin.</translation>
    </message>
    <message>
        <source>Games are being saved again.</source>
        <translation>Oyunlar yeniden kaydediliyor.</translation>
    </message>
    <message>
        <source>it is read-only.</source>
        <translation>dosyaya yazma izni yok.</translation>
    </message>
    <message>
        <source>the disk is full.</source>
        <translation>disk dolu.</translation>
    </message>
    <message>
        <source>another program holds it.</source>
        <translation>başka bir program kullanıyor.</translation>
    </message>
    <message>
        <source>it is damaged. Opening the history in Felek&apos;s window repairs it.</source>
        <translation>dosya bozuk. Felek&apos;te Skorlar&apos;ı açarsan onarılır.</translation>
    </message>
    <message>
        <source>The history in {file} cannot be used just now: {cause}</source>
        <translation>{file} dosyasındaki geçmiş şu an kullanılamıyor: {cause}</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>{number}. tur</translation>
    </message>
    <message>
        <source>Game {number} in the history is damaged and cannot be opened.</source>
        <translation>Geçmişteki {number} numaralı oyun bozuk, açılamıyor.</translation>
    </message>
    <message>
        <source>{key} is given twice.</source>
        <translation>{key} alanı iki kez yazılmış.</translation>
    </message>
    <message>
        <source>{key} is missing.</source>
        <translation>{key} alanı eksik.</translation>
    </message>
    <message>
        <source>{key}</source>
        <comment>a key of a saved game</comment>
        <translation>&quot;{key}&quot; alanı</translation>
    </message>
    <message>
        <source>{value} is not text in quotes.</source>
        <translation>{value} tırnak içinde bir metin değil.</translation>
    </message>
    <message>
        <source>{value} is not a whole number.</source>
        <translation>{value} bir tam sayı değil.</translation>
    </message>
    <message>
        <source>{value} is not true or false.</source>
        <translation>{value} yerine &quot;true&quot; (evet) ya da &quot;false&quot; (hayır) yazılmalı.</translation>
    </message>
    <message>
        <source>{value} is not a list in square brackets.</source>
        <translation>{value} köşeli ayraç içinde bir liste değil.</translation>
    </message>
    <message>
        <source>{value} is not a set of keys in curly brackets.</source>
        <translation>{value} yerine süslü ayraç içinde alanlar yazılmalı.</translation>
    </message>
    <message>
        <source>{value} is not one of these: {choices}.</source>
        <translation>{value} şunlardan biri değil: {choices}.</translation>
    </message>
    <message>
        <source>{word}</source>
        <comment>to be typed into a file as it stands</comment>
        <translation>&quot;{word}&quot;</translation>
    </message>
    <message>
        <source>The file is too large: a saved game has at most 1 MiB.</source>
        <translation>Dosya çok büyük: kayıtlı bir oyun en çok 1 MiB olabilir.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Bu bir dosya değil, klasör ya da aygıt.</translation>
    </message>
    <message>
        <source>Another program has it open. Close it there.</source>
        <translation>Başka bir programda açık. Önce orada kapat.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Böyle bir dosya ya da klasör yok.</translation>
    </message>
    <message>
        <source>This is a file, not a folder.</source>
        <translation>Bu bir klasör değil, dosya.</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>Bu işlem için iznin yok.</translation>
    </message>
    <message>
        <source>This zip is not Felek&apos;s feedback, so Felek will not replace it.</source>
        <translation>Bu zip dosyası Felek&apos;in geri bildirimi değil; Felek onun üzerine yazmaz.</translation>
    </message>
    <message>
        <source>This is not a {suffix} file, so Felek will not write over it.</source>
        <translation>Bu bir {suffix} dosyası değil; Felek üzerine yazmaz.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disk dolu.</translation>
    </message>
    <message>
        <source>The name is too long.</source>
        <translation>Ad çok uzun.</translation>
    </message>
    <message>
        <source>This link leads back to itself.</source>
        <translation>Bu kısayol dönüp kendini gösteriyor.</translation>
    </message>
    <message>
        <source>A file or folder already has this name.</source>
        <translation>Bu adda bir dosya ya da klasör zaten var.</translation>
    </message>
    <message>
        <source>The disk does not answer. It may have been taken out.</source>
        <translation>Disk yanıt vermiyor. Çıkarılmış olabilir.</translation>
    </message>
    <message>
        <source>The system reports: {cause}.</source>
        <translation>Sistemin bildirdiği neden: {cause}.</translation>
    </message>
    <message>
        <source>No file can have this name.</source>
        <translation>Bir dosyanın adı böyle olamaz.</translation>
    </message>
    <message>
        <source>The file is nested too deeply.</source>
        <translation>Dosyada çok fazla iç içe ayraç var.</translation>
    </message>
    <message>
        <source>A number in the file has too many digits.</source>
        <translation>Dosyadaki bir sayı çok fazla basamaklı.</translation>
    </message>
    <message>
        <source>Line {line} is in another encoding. Save the file as UTF-8.</source>
        <translation>{line}. satır başka bir kodlamada. Dosyayı UTF-8 olarak kaydet.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Dosya boş.</translation>
    </message>
    <message>
        <source>Line {line} is not JSON, and has a curly quote. Type a plain &quot; instead.</source>
        <translation>{line}. satır JSON değil ve kıvrık tırnak içeriyor. Onun yerine düz &quot; yaz.</translation>
    </message>
    <message>
        <source>Line {line}, column {column} is not JSON. Check commas, quotes and brackets.</source>
        <translation>{line}. satır, {column}. sütun JSON değil. Virgülleri, tırnakları ve ayraçları denetle.</translation>
    </message>
    <message>
        <source>The file is cut off before its end.</source>
        <translation>Dosya yarıda kesilmiş.</translation>
    </message>
    <message>
        <source>This game was saved by a newer Felek. Update Felek to open it.</source>
        <translation>Bu oyun daha yeni bir Felek ile kaydedilmiş. Açmak için Felek&apos;i güncelle.</translation>
    </message>
    <message>
        <source>This is not a saved game, which has &quot;format&quot;: 1 and a &quot;game&quot;.</source>
        <translation>Bu kayıtlı bir oyun değil; kayıtlı oyunda &quot;format&quot;: 1 ve &quot;game&quot; bulunur.</translation>
    </message>
    <message numerus="yes">
        <source>This game has %n player(s).</source>
        <translation>
            <numerusform>Bu oyunda %n oyuncu olur.</numerusform>
        </translation>
    </message>
    <message>
        <source>player {number}</source>
        <translation>{number}. oyuncu</translation>
    </message>
    <message>
        <source>spin {number}</source>
        <translation>{number}. çevirme</translation>
    </message>
    <message>
        <source>A picker keeps no score, so it has no stop.</source>
        <translation>Seçim çarkı puan tutmaz; bu yüzden puanı alıp bitirmek de olmaz.</translation>
    </message>
    <message>
        <source>A turn is a spin or a stop, not both.</source>
        <translation>Bir hamle ya çevirmedir ya bitirme; ikisi birden olamaz.</translation>
    </message>
    <message>
        <source>A spin gives a segment or a place, not both.</source>
        <translation>Bir çevirmede ya segment ya place yazılır; ikisi birden olmaz.</translation>
    </message>
    <message>
        <source>A target is a whole number from 1 to 5,000.</source>
        <translation>Hedef 1 ile 5.000 arasında bir tam sayı olmalı.</translation>
    </message>
    <message>
        <source>This command is for Linux. Here, make a shortcut to felek-gui.</source>
        <translation>Bu komut Linux içindir. Bu sistemde felek-gui için bir kısayol oluştur.</translation>
    </message>
    <message>
        <source>The Debian package has already put Felek in every user&apos;s menu.</source>
        <translation>Debian paketi Felek&apos;i bütün kullanıcıların menüsüne zaten ekledi.</translation>
    </message>
    <message>
        <source>Added {file}</source>
        <translation>Eklendi: {file}</translation>
    </message>
    <message>
        <source>A double click on a saved game needs {tools}. Install desktop-file-utils and shared-mime-info, and run this again.</source>
        <translation>Kayıtlı bir oyunu çift tıklayarak açmak için {tools} gerekir. desktop-file-utils ve shared-mime-info paketlerini kurup bu komutu yeniden çalıştır.</translation>
    </message>
    <message>
        <source>Removed {file}</source>
        <translation>Kaldırıldı: {file}</translation>
    </message>
    <message>
        <source>Felek has added no menu entry to {folder}.</source>
        <translation>Felek, {folder} klasörüne menü girdisi eklememiş.</translation>
    </message>
    <message>
        <source>rate the answers to this card</source>
        <translation>bu karta verilebilecek karşılıkları değerlendir</translation>
    </message>
    <message>
        <source>JSON holds whole records, hidden cards included.</source>
        <translation>JSON çıktısında, gizli kartlarla birlikte kayıtların tamamı bulunur.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geçmiş</translation>
    </message>
    <message>
        <source>No games have been played yet.</source>
        <translation>Henüz oyun oynanmadı.</translation>
    </message>
    <message>
        <source>print a saved game move by move</source>
        <translation>kayıtlı bir oyunu hamle hamle yazdır</translation>
    </message>
    <message>
        <source>list the games that were played, newest first</source>
        <translation>oynanan oyunları yeniden eskiye listele</translation>
    </message>
    <message>
        <source>list the puzzles, and who has solved them</source>
        <translation>bulmacaları ve kimlerin çözdüğünü listele</translation>
    </message>
    <message>
        <source>give the exact odds of a game</source>
        <translation>bir oyunun teorik olasılıklarını göster</translation>
    </message>
    <message>
        <source>rate the cards in a saved tactical duel</source>
        <translation>kayıtlı bir taktik düellodaki kartları değerlendir</translation>
    </message>
    <message>
        <source>play many games and count the results</source>
        <translation>çok sayıda oyun oynayıp sonuçları say</translation>
    </message>
    <message>
        <source>write a commented player file to begin from</source>
        <translation>başlangıç için açıklamalı bir oyuncu dosyası yaz</translation>
    </message>
    <message>
        <source>try and mark a player that you wrote, or mark a whole class</source>
        <translation>yazdığın oyuncuyu deneyip notunu göster ya da bütün sınıfa not ver</translation>
    </message>
    <message>
        <source>have players meet each other, and rank them</source>
        <translation>oyuncuları birbiriyle oynat ve sırala</translation>
    </message>
    <message>
        <source>add Felek to the menu of a Linux desktop, or take it out</source>
        <translation>Felek&apos;i Linux masaüstünün menüsüne ekle ya da menüden çıkar</translation>
    </message>
    <message>
        <source>The command could not finish. {cause}</source>
        <translation>Komut tamamlanamadı. {cause}</translation>
    </message>
    <message>
        <source>English or Turkish</source>
        <translation>İngilizce ya da Türkçe</translation>
    </message>
    <message>
        <source>see {command} --help</source>
        <translation>yardım için: {command} --help</translation>
    </message>
    <message>
        <source>invalid choice: %(value)r (choose from %(choices)s)</source>
        <translation>geçersiz seçim: %(value)r (seçenekler: %(choices)s)</translation>
    </message>
    <message>
        <source>usage: </source>
        <translation>kullanım: </translation>
    </message>
    <message>
        <source>options</source>
        <translation>seçenekler</translation>
    </message>
    <message>
        <source>positional arguments</source>
        <translation>argümanlar</translation>
    </message>
    <message>
        <source>show this help message and exit</source>
        <translation>bu yardımı göster ve çık</translation>
    </message>
    <message>
        <source>argument %(argument_name)s: %(message)s</source>
        <translation>%(argument_name)s: %(message)s</translation>
    </message>
    <message>
        <source>these arguments are required: %s</source>
        <translation>şunlar eksik: %s</translation>
    </message>
    <message>
        <source>unrecognized arguments: %s</source>
        <translation>tanınmayan argümanlar: %s</translation>
    </message>
    <message>
        <source>expected one argument</source>
        <translation>bir değer yazılmalı</translation>
    </message>
    <message>
        <source>it takes no value, but got %r</source>
        <translation>değer almaz, ama %r verildi</translation>
    </message>
    <message>
        <source>not allowed with argument %s</source>
        <translation>%s ile birlikte kullanılamaz</translation>
    </message>
    <message>
        <source>%(value)r is not a whole number</source>
        <translation>%(value)r bir tam sayı değil</translation>
    </message>
    <message>
        <source>ambiguous option: %(option)s could match %(matches)s</source>
        <translation>belirsiz seçenek: %(option)s şunlardan biri olabilir: %(matches)s</translation>
    </message>
    <message>
        <source>a saved game</source>
        <translation>kayıtlı bir oyun</translation>
    </message>
    <message>
        <source>how many to play</source>
        <translation>kaç oyun oynanacağı</translation>
    </message>
    <message>
        <source>random, thrifty, perfect, a .py file, or a class as a folder or a zip</source>
        <translation>random, thrifty, perfect, bir .py dosyası ya da ödevleri içeren bir klasör veya zip dosyası</translation>
    </message>
    <message>
        <source>games for each pair; by default {count}</source>
        <translation>eşleşme başına oyun sayısı; varsayılan {count}</translation>
    </message>
    <message>
        <source>the rules of the duel; by default tactical</source>
        <translation>düellonun kuralları; varsayılan tactical</translation>
    </message>
    <message>
        <source>how many times to spin</source>
        <translation>çarkın kaç kez çevrileceği</translation>
    </message>
    <message>
        <source>repeat the run with this seed</source>
        <translation>deneyi bu tohumla yinele</translation>
    </message>
    <message>
        <source>Spins: {spins}; seed: {seed}</source>
        <translation>Çevirme sayısı: {spins}; tohum: {seed}</translation>
    </message>
    <message>
        <source>Games: {games}; seed: {seed}</source>
        <translation>Oyun sayısı: {games}; tohum: {seed}</translation>
    </message>
    <message>
        <source>{name} is neither a command nor a file</source>
        <translation>{name} adında bir komut ya da dosya yok</translation>
    </message>
    <message>
        <source>--number starts a new game, so it cannot go with a file</source>
        <translation>--number yeni bir oyun başlatır; dosyayla birlikte kullanılamaz</translation>
    </message>
    <message>
        <source>A prize wheel and a ten-card duel. Options hold for this run only.</source>
        <translation>Bir ödül çarkı ve on kartlık bir düello. Seçenekler yalnızca bu çalıştırma için geçerlidir.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Seçim çarkı</translation>
    </message>
    <message>
        <source>commands that open a game, each with its own --help:</source>
        <translation>bir oyun açan komutlar (her birinin kendi --help seçeneği var):</translation>
    </message>
    <message>
        <source>commands that need no window, each with its own --help:</source>
        <translation>pencere açmayan komutlar (her birinin kendi --help seçeneği var):</translation>
    </message>
    <message>
        <source>who plays: names, or with --watch computers</source>
        <translation>kimler oynayacak: adlar ya da --watch ile bilgisayarlar</translation>
    </message>
    <message>
        <source>start game number N</source>
        <translation>N numaralı oyunu başlat</translation>
    </message>
    <message>
        <source>show hidden cards and numbers</source>
        <translation>gizli kartları ve sayıları göster</translation>
    </message>
    <message>
        <source>the speed of animations</source>
        <translation>animasyon hızı</translation>
    </message>
    <message>
        <source>show the version and exit</source>
        <translation>sürümü göster ve çık</translation>
    </message>
    <message>
        <source>This game has no hints.</source>
        <translation>Bu oyunda ipucu yok.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Olasılık</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Tam değer</translation>
    </message>
    <message>
        <source>The solver takes a deck of up to {limit} cards, and this one has {cards}.</source>
        <translation>Çözücü en çok {limit} kartlık bir desteyi çözebilir; bu destede {cards} kart var.</translation>
    </message>
    <message>
        <source>{name}.choose_card() must give a card of the hand, not {value}</source>
        <translation>{name}.choose_card() eldeki kartlardan birini döndürmeli; döndürdüğü değer: {value}</translation>
    </message>
    <message>
        <source>Where thinking pays</source>
        <translation>Düşünen kazanır</translation>
    </message>
    <message>
        <source>A win won&apos;t count</source>
        <translation>Galibiyet sayılmaz</translation>
    </message>
    <message>
        <source>Next opponent: {name}</source>
        <translation>Sıradaki rakip: {name}</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>Maç yap</translation>
    </message>
    <message>
        <source>Best of 3</source>
        <translation>3 düello</translation>
    </message>
    <message>
        <source>Tap here when nobody else is looking</source>
        <translation>Başkası bakmıyorken buraya dokun</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>Sıra sende, {name}</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Adsız</translation>
    </message>
    <message>
        <source>The score as the game went on</source>
        <translation>Oyun boyunca puan</translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation>O oyun başka bir pencerede açık.</translation>
    </message>
    <message>
        <source>This game can be replayed once it is over.</source>
        <translation>Bu oyunun tekrarı, oyun bitince izlenebilir.</translation>
    </message>
    <message>
        <source>felek-history</source>
        <translation>felek-gecmis</translation>
    </message>
    <message numerus="yes">
        <source>Also start %n draw(s) over</source>
        <translation>
            <numerusform>%n çekilişi de baştan başlat</numerusform>
        </translation>
    </message>
    <message>
        <source>This deletes for good:</source>
        <translation>Şunlar silinecek ve geri getirilemeyecek:</translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s)</source>
        <translation>
            <numerusform>%n eski oyun</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n bitmemiş oyun</numerusform>
        </translation>
    </message>
    <message>
        <source>everyone&apos;s statistics, records, beaten opponents and solved puzzles</source>
        <translation>herkesin istatistikleri, rekorları, yendiği rakipler ve çözdüğü bulmacalar</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s) on the tables will stay.</source>
        <translation>
            <numerusform>Şu an açık olan %n oyun silinmez.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your own wheels, saved files and settings stay.</source>
        <translation>Çarkların, kaydettiğin dosyalar ve ayarlar silinmez.</translation>
    </message>
    <message>
        <source>Class draws go on where they stand, unless you tick the box.</source>
        <translation>Kutuyu işaretlemezsen sınıf çekilişleri kaldığı yerden sürer.</translation>
    </message>
    <message>
        <source>Clear the history</source>
        <translation>Geçmişi temizle</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Başka bir ad seç</translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>{file} zaten var. Üzerine yazılsın mı?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Üzerine yaz</translation>
    </message>
    <message>
        <source>Experimental</source>
        <translation>Deneysel</translation>
    </message>
    <message>
        <source>Theoretical</source>
        <translation>Teorik</translation>
    </message>
    <message>
        <source>95% band</source>
        <translation>%95 aralığı</translation>
    </message>
    <message>
        <source>Band from</source>
        <translation>Alt sınır</translation>
    </message>
    <message>
        <source>Band to</source>
        <translation>Üst sınır</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Deney</translation>
    </message>
    <message>
        <source>Set up to four stopping rules, and run them to compare.</source>
        <translation>En çok dört durma kuralı yaz. Karşılaştırmak için Başlat&apos;a bas.</translation>
    </message>
    <message>
        <source>Games: {games}; experiment {seed}</source>
        <translation>Oyun sayısı: {games}; deney no. {seed}</translation>
    </message>
    <message>
        <source>The experimental probability is above a bar, and the theoretical beside it.</source>
        <translation>Çubuğun üstünde deneysel, yanında teorik olasılık yazar.</translation>
    </message>
    <message>
        <source>Stopping rule</source>
        <translation>Durma kuralı</translation>
    </message>
    <message>
        <source>Mean final score</source>
        <translation>Ortalama son puan</translation>
    </message>
    <message>
        <source>Ending on 0</source>
        <translation>0 puanla bitenler</translation>
    </message>
    <message>
        <source>Seed</source>
        <comment>of an experiment</comment>
        <translation>Deney numarası</translation>
    </message>
    <message numerus="yes">
        <source>{marked} of %n student(s) marked</source>
        <translation>
            <numerusform>%n öğrenciden {marked} kişiye not verildi</numerusform>
        </translation>
    </message>
    <message>
        <source>It lets Felek&apos;s own solver or players choose its cards.</source>
        <translation>Kartlarını Felek&apos;in kendi çözücüsüne ya da oyuncularına seçtiriyor.</translation>
    </message>
    <message>
        <source>The same code was sent by: {names}.</source>
        <translation>Aynı kodu gönderenler: {names}.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Dosya</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notlar</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Öğrenci</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>a grade</comment>
        <translation>Not</translation>
    </message>
    <message>
        <source>★ has the highest theoretical mean of these rules.</source>
        <translation>★: bu kurallar içinde teorik ortalaması en yüksek olan.</translation>
    </message>
    <message>
        <source>These rules all have the same theoretical mean.</source>
        <translation>Bu kuralların hepsinin teorik ortalaması aynı.</translation>
    </message>
    <message>
        <source>Along the way</source>
        <translation>Ara sonuçlar</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Cevaplar</translation>
    </message>
    <message>
        <source>Name:</source>
        <comment>of a pupil</comment>
        <translation>Adı soyadı:</translation>
    </message>
    <message>
        <source>Class:</source>
        <comment>of a pupil</comment>
        <translation>Sınıfı:</translation>
    </message>
    <message>
        <source>Number:</source>
        <comment>of a pupil</comment>
        <translation>Numarası:</translation>
    </message>
    <message>
        <source>Predict: in {spins} spins, how often will each outcome come up?</source>
        <translation>Tahmin et: {spins} çevirmede her çıktı kaç kez gelir?</translation>
    </message>
    <message>
        <source>Tally: spin {spins} times, and make a mark for each spin.</source>
        <translation>Çetele tut: çarkı {spins} kez çevir, her çevirmede bir çizgi çek.</translation>
    </message>
    <message>
        <source>Compare: work out the experimental probability from your count, and the theoretical probability from the angle.</source>
        <translation>Karşılaştır: deneysel olasılığı çetelendeki sıklıktan, teorik olasılığı dilimin açısından hesapla.</translation>
    </message>
    <message>
        <source>No segment is removed.</source>
        <translation>Gelen dilim çarktan çıkarılmaz.</translation>
    </message>
    <message>
        <source>A game starts with {start} points.</source>
        <translation>Oyun {start} puanla başlar.</translation>
    </message>
    <message numerus="yes">
        <source>A guess has at least %n hit(s) with probability {chance}.</source>
        <translation>
            <numerusform>Bir tahminde en az %n isabet olma olasılığı: {chance}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Tahminim</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Çetele</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Açı</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Sıklık</translation>
    </message>
    <message>
        <source>Experimental probability</source>
        <translation>Deneysel olasılık</translation>
    </message>
    <message>
        <source>Theoretical probability</source>
        <translation>Teorik olasılık</translation>
    </message>
    <message>
        <source>Expected count</source>
        <translation>Beklenen sıklık</translation>
    </message>
    <message>
        <source>count ÷ {spins}</source>
        <translation>sıklık ÷ {spins}</translation>
    </message>
    <message>
        <source>Why do the two probabilities differ? What would 1,000 spins change?</source>
        <translation>İki olasılık neden farklı çıktı? 1.000 kez çevirseydin ne değişirdi?</translation>
    </message>
    <message>
        <source>Each spin is chance. With more spins the counts can stray further, but the experimental probabilities tend to come closer to the theoretical ones.</source>
        <translation>Her çevirme şansa bağlıdır. Daha çok çevirince sıklık ile beklenen sıklık arasındaki fark büyüyebilir, ama deneysel olasılık genellikle teorik olasılığa yaklaşır.</translation>
    </message>
    <message>
        <source>Yes. Each has the same angle, and the probability {chance}.</source>
        <translation>Evet. Hepsinin açısı aynıdır; her birinin olasılığı {chance} olur.</translation>
    </message>
    <message>
        <source>No. The likeliest, with the largest angle and the probability {chance}: {names}</source>
        <translation>Hayır. Açısı en büyük ve olasılığı en yüksek ({chance}) olan: {names}</translation>
    </message>
    <message>
        <source>Are all the outcomes equally likely? How can you tell?</source>
        <translation>Bütün çıktılar eş olasılıklı mı? Nereden anladın?</translation>
    </message>
    <message>
        <source>What is the probability that “{label}” does not come up?</source>
        <translation>“{label}” gelmeme olasılığı kaçtır?</translation>
    </message>
    <message>
        <source>What is the probability that “{label}” comes up in both of two spins?</source>
        <translation>İki çevirmenin ikisinde de “{label}” gelme olasılığı kaçtır?</translation>
    </message>
    <message>
        <source>By how much does the first spin change the score, on average?</source>
        <translation>İlk çevirme, puanı ortalama ne kadar değiştirir?</translation>
    </message>
    <message>
        <source>From {score}: {working}</source>
        <translation>{score} puandayken: {working}</translation>
    </message>
    <message>
        <source>From which score does one more spin lose points, on average?</source>
        <translation>Kaç puandan itibaren bir kez daha çevirmek ortalamada puan kaybettirir?</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Teorik</translation>
    </message>
    <message>
        <source>The history was damaged. Games carried over: {saved}. Games that could not be read: {lost}. The damaged file is kept as {file}.</source>
        <translation>Geçmiş dosyası bozulmuştu. Kurtarılan oyun: {saved}. Okunamayan oyun: {lost}. Bozuk dosya {file} adıyla saklandı.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>bilinmiyor</translation>
    </message>
    <message>
        <source>yyyy-mm-dd hh:mm</source>
        <translation>dd.mm.yyyy hh:mm</translation>
    </message>
    <message>
        <source>There are more rows than a spreadsheet can hold.</source>
        <translation>Bu kadar çok satır bir Excel sayfasına sığmıyor.</translation>
    </message>
    <message>
        <source>A menu entry cannot hold the path {path}. Install Felek elsewhere.</source>
        <translation>{path} yolu bir menü girdisine yazılamaz. Felek&apos;i başka bir yere kur.</translation>
    </message>
    <message>
        <source>Wheel for {players}</source>
        <translation>Çark, {players} oyuncu</translation>
    </message>
    <message>
        <source>Only a tactical duel has hints, and this is a wheel game.</source>
        <translation>İpucu yalnızca taktik düelloda verilir; bu bir çark oyunu.</translation>
    </message>
    <message>
        <source>Wheel, game {number}, {name}</source>
        <translation>Çark, oyun {number}, {name}</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Dilim</translation>
    </message>
    <message>
        <source>Hits are counted with a guess at every spin.</source>
        <translation>İsabetler için her çevirmede bir tahmin yapılır.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>numbers</comment>
        <translation>Çekilen</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tahmin</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>İsabet</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Miktar</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Ağırlık</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiket</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Renk</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Değişim</translation>
    </message>
    <message>
        <source>A prize, a cut or a loss needs an amount.</source>
        <translation>Ödül, kesinti ve kayıp için miktar yazılmalı.</translation>
    </message>
    <message>
        <source>Felek works this column out, so it cannot be changed.</source>
        <translation>Bu sütunu Felek hesaplar; değiştiremezsin.</translation>
    </message>
    <message>
        <source>There are {cells} values, but only {room} segments from here down.</source>
        <translation>{cells} değer var, ama buradan aşağıda yalnızca {room} dilim var.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy a list or a table first.</source>
        <translation>Yapıştırılacak bir şey yok. Önce bir liste ya da tablo kopyala.</translation>
    </message>
    <message>
        <source>That is too much text to paste.</source>
        <translation>Bu metin yapıştırmak için çok uzun.</translation>
    </message>
    <message>
        <source>That is too much to paste. Copy at most {limit} rows.</source>
        <translation>Bu kadarı yapıştırılamaz. En çok {limit} satır kopyala.</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>{number}. satır</translation>
    </message>
    <message>
        <source>A wheel has at most {limit} segments.</source>
        <translation>Bir çarkta en çok {limit} dilim olabilir.</translation>
    </message>
    <message>
        <source>This row has no name.</source>
        <translation>Bu satırda ad yok.</translation>
    </message>
    <message>
        <source>A wheel needs two rows or more. Check the columns and the rows.</source>
        <translation>Bir çark için en az iki satır gerekir. Sütunları ve satırları gözden geçir.</translation>
    </message>
    <message numerus="yes">
        <source>%n segment(s) will be on the wheel.</source>
        <translation>
            <numerusform>Çarka %n dilim konacak.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be used.</source>
        <translation>
            <numerusform>%n satır kullanılamıyor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Class show</source>
        <translation>Sınıf yarışması</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Takım</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Sütun başlıkları</translation>
    </message>
    <message>
        <source>Above the list</source>
        <translation>Listeden önceki satır</translation>
    </message>
    <message>
        <source>Below the list</source>
        <translation>Listeden sonraki satır</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Cevap anahtarı</translation>
    </message>
    <message>
        <source>This line of the answer key fits no question.</source>
        <translation>Cevap anahtarının bu satırı hiçbir soruya uymuyor.</translation>
    </message>
    <message>
        <source>It had a picture or an equation, which cannot be pasted.</source>
        <translation>İçinde resim ya da denklem vardı; bunlar yapıştırılamaz.</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Bu satır alınmayacak</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Atla</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Surname</source>
        <translation>Soyad</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>Başka bir ad</translation>
    </message>
    <message>
        <source>School number</source>
        <translation>Okul no</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Soru</translation>
    </message>
    <message>
        <source>Choice</source>
        <comment>of a question</comment>
        <translation>Şık</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Cevap</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Doğru</translation>
    </message>
    <message>
        <source>Absent on {day}: {names}</source>
        <translation>{day} günü olmayanlar: {names}</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>-%25</translation>
    </message>
    <message>
        <source>bankrupt</source>
        <translation>İflas</translation>
    </message>
    <message>
        <source>Unfinished: spin {number} landed on {prize} and waits for a guess.</source>
        <translation>Bitmedi: {number}. çevirmede {prize} geldi, tahmin bekleniyor.</translation>
    </message>
    <message numerus="yes">
        <source>Stopped with %n point(s).</source>
        <translation>
            <numerusform>Oyuncu %n puanla oyunu bitirdi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ended with no points.</source>
        <translation>Oyun sıfır puanla bitti.</translation>
    </message>
    <message numerus="yes">
        <source>Unfinished, with %n point(s).</source>
        <translation>
            <numerusform>Bitmedi, şu an %n puan.</numerusform>
        </translation>
    </message>
    <message>
        <source>With {better}, the chance of winning would have been {could}, not {had}.</source>
        <translation>{better} oynansaydı kazanma şansı {had} değil, {could} olurdu.</translation>
    </message>
    <message>
        <source>With {better}, at least a draw was sure.</source>
        <translation>{better} ile en azından beraberlik kesindi.</translation>
    </message>
    <message>
        <source>With {better}, the risk of losing would have been {could}, not {had}.</source>
        <translation>{better} oynansaydı kaybetme riski {had} değil, {could} olurdu.</translation>
    </message>
    <message>
        <source>{better} would have won the round too, and saved {played} for later.</source>
        <translation>Turu {better} ile de almak mümkündü; {played} sonraki turlara kalırdı.</translation>
    </message>
    <message>
        <source>{better} would have won the round.</source>
        <translation>{better} turu alırdı.</translation>
    </message>
    <message>
        <source>{better} would have tied the round instead of losing it.</source>
        <translation>{better} oynansaydı tur kaybedilmez, berabere biterdi.</translation>
    </message>
    <message>
        <source>The round was lost either way, and {better} was the cheaper card to give up.</source>
        <translation>Tur zaten kaybedileceği için daha zayıf olan {better} kartını vermek daha iyiydi.</translation>
    </message>
    <message>
        <source>{played} was worth keeping for later, so {better} was the better card.</source>
        <translation>{better} kartını oynayıp {played} kartını sonraya saklamak daha iyiydi.</translation>
    </message>
    <message>
        <source>{better} beats every card in the other hand, and {played} does not.</source>
        <translation>{better} rakibin bütün kartlarını yener, {played} ise yenemez.</translation>
    </message>
    <message>
        <source>{rival} beats either card, and {better} was the cheaper one to give up.</source>
        <translation>{rival} ikisini de yendiği için daha zayıf olan {better} kartını vermek daha iyiydi.</translation>
    </message>
    <message>
        <source>With {better}, the duel could have been won for sure.</source>
        <translation>{better} ile düelloyu kesin kazanmanın bir yolu vardı.</translation>
    </message>
    <message>
        <source>Continue: {game}</source>
        <translation>Devam et · {game}</translation>
    </message>
    <message>
        <source>Opponents and puzzles</source>
        <translation>Rakipler ve bulmacalar</translation>
    </message>
    <message>
        <source>Someone else…</source>
        <translation>Başka biri…</translation>
    </message>
    <message>
        <source>Type your name…</source>
        <translation>Adını yaz…</translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n point(s)</source>
        <translation>
            <numerusform>Rekorun: %n puan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n win(s) in a row</source>
        <translation>
            <numerusform>Rekorun: üst üste %n galibiyet</numerusform>
        </translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>{number}. oyuncu</translation>
    </message>
    <message>
        <source>Two players are called {name}.</source>
        <translation>İki oyuncunun da adı {name}.</translation>
    </message>
    <message>
        <source>The puzzles run from 1 to {last}.</source>
        <translation>Bulmacaların numarası 1 ile {last} arasındadır.</translation>
    </message>
    <message>
        <source>A match is the best of 3, 5 or 7 duels.</source>
        <translation>Bir maç 3, 5 ya da 7 düello üzerinden oynanır.</translation>
    </message>
    <message>
        <source>The match is already over.</source>
        <translation>Maç zaten bitmiş.</translation>
    </message>
    <message>
        <source>Both cards are laid face down and turn over together. Pure luck.</source>
        <translation>İki kart kapalı konur ve birlikte açılır. Tamamen şans.</translation>
    </message>
    <message>
        <source>Open hands. One player leads a card and the other answers, so thinking pays.</source>
        <translation>Kartlar açıktır. Biri kart oynar, öteki karşılık verir. İyi düşünen kazanır.</translation>
    </message>
    <message>
        <source>Next duel</source>
        <translation>Sıradaki düello</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Çözülen: {solved} / {count}</translation>
    </message>
    <message>
        <source>Tab leads to the puzzles, and the arrow keys choose one</source>
        <translation>Bulmacalara Tab ile geç, ok tuşlarıyla birini seç</translation>
    </message>
    <message>
        <source>{card} does not force a win</source>
        <translation>{card} doğru kart değil</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Bütün bulmacalar</translation>
    </message>
    <message>
        <source>Puzzle {number}
Level {level}</source>
        <translation>{number}. bulmaca
{level}. düzey</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Sıradaki bulmaca</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>Bunu yeniden çöz</translation>
    </message>
    <message>
        <source>Find the card that forces a win</source>
        <translation>Kesin kazandıran kartı bul</translation>
    </message>
    <message>
        <source>Right! Now finish it</source>
        <translation>Doğru! Şimdi kazan</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Çözdün!</translation>
    </message>
    <message>
        <source>See what could follow</source>
        <translation>Bak, neler olabilir</translation>
    </message>
    <message>
        <source>It does not force a win.</source>
        <translation>Doğru kart bu değil.</translation>
    </message>
    <message>
        <source>Even with your best cards from there, it can end {first} – {second}.</source>
        <translation>Bu karttan sonra hiç hata yapmasan bile oyun {first} – {second} bitebilir.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Yeniden dene</translation>
    </message>
    <message>
        <source>This is a puzzle. One of your cards wins the duel for sure, whatever is drawn. Find it, and then finish the duel. After a wrong card you can try again.</source>
        <translation>Bu bir bulmaca. Desteden ne gelirse gelsin, kartlarından biri düelloyu kazandırıyor. Onu bul, sonra düelloyu bitir. Yanlış kartı seçersen yeniden deneyebilirsin.</translation>
    </message>
    <message>
        <source>A name is optional. Each name has its own record.</source>
        <translation>Ad yazmak zorunlu değil. Her adın rekoru ayrı tutulur.</translation>
    </message>
    <message>
        <source>A picker keeps no score, so it has no players or teams.</source>
        <translation>Seçim çarkı puan tutmaz; oyuncusu ya da takımı olmaz.</translation>
    </message>
    <message>
        <source>Take turns, and stop while you are ahead. You can paste a list of names.</source>
        <translation>Sırayla çevirin; en yüksek puan kazanır. Ad listesini buraya yapıştırabilirsiniz.</translation>
    </message>
    <message>
        <source>The wheel is for one to six players, not {count}.</source>
        <translation>Çark en az bir, en çok altı oyuncuyla oynanır; {count} oyuncuyla olmaz.</translation>
    </message>
    <message>
        <source>Classic wheel</source>
        <translation>Klasik çark</translation>
    </message>
    <message>
        <source>Own wheel</source>
        <translation>Kendi çarkım</translation>
    </message>
    <message>
        <source>{names} share the win</source>
        <translation>{names} birinciliği paylaştı</translation>
    </message>
    <message>
        <source>Nobody wins</source>
        <translation>Kazanan yok</translation>
    </message>
    <message>
        <source>of {owner}</source>
        <translation>{owner} sınıfından</translation>
    </message>
    <message>
        <source>felek-worksheet</source>
        <translation>felek-calisma-kagidi</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n takım</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a show</source>
        <translation>Yarışma aç</translation>
    </message>
    <message>
        <source>That file holds no show.</source>
        <translation>Bu dosyada yarışma yok.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n soru</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions, if you like</source>
        <translation>Sorular (isteğe bağlı)</translation>
    </message>
    <message>
        <source>Type questions, or copy them in a spreadsheet or a document and paste.</source>
        <translation>Soruları yaz ya da Excel&apos;den, Word&apos;den kopyalayıp Yapıştır&apos;a bas.</translation>
    </message>
    <message>
        <source>No questions yet</source>
        <translation>Henüz soru yok</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Dosyadan…</translation>
    </message>
    <message>
        <source>Open a wheel</source>
        <translation>Çark aç</translation>
    </message>
    <message numerus="yes">
        <source>Spin %n time(s)</source>
        <translation>
            <numerusform>%n kez çevir</numerusform>
        </translation>
    </message>
    <message>
        <source>{wheel} · Spins: {count}</source>
        <translation>{wheel} · Çevirme: {count}</translation>
    </message>
    <message>
        <source>Last: {last}</source>
        <translation>Son gelen: {last}</translation>
    </message>
    <message>
        <source>use the wheel of this saved game</source>
        <translation>bu kayıtlı oyunun çarkını kullan</translation>
    </message>
    <message>
        <source>That file holds another game, and no wheel.</source>
        <translation>Bu dosyada çark değil, başka bir oyun var.</translation>
    </message>
    <message>
        <source>Unequal slices</source>
        <translation>Eşit olmayan dilimler</translation>
    </message>
    <message>
        <source>A fair game</source>
        <translation>Adil oyun</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <translation>Göründüğü gibi değil</translation>
    </message>
    <message>
        <source>One more spin?</source>
        <translation>Bir kez daha mı?</translation>
    </message>
    <message>
        <source>Colour spinner</source>
        <translation>Renk çarkı</translation>
    </message>
    <message>
        <source>Name {number}</source>
        <translation>İsim {number}</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Sınıf listesi</translation>
    </message>
    <message>
        <source>Show wheel</source>
        <translation>Yarışma çarkı</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Zar</translation>
    </message>
    <message>
        <source>A spin never loses on average.</source>
        <translation>Çevirmek ortalamada hiçbir zaman kaybettirmez.</translation>
    </message>
    <message>
        <source>A spin loses on average from any score.</source>
        <translation>Puan ne olursa olsun, çevirmek ortalamada kaybettirir.</translation>
    </message>
    <message>
        <source>One more spin loses on average from a score of {score}.</source>
        <translation>{score} puandan itibaren bir kez daha çevirmek ortalamada kaybettirir.</translation>
    </message>
    <message>
        <source>It is best to stop there.</source>
        <translation>En iyisi orada durmaktır.</translation>
    </message>
    <message>
        <source>A run of spins may still gain.</source>
        <translation>Birkaç kez üst üste çevirmek yine de kazandırabilir.</translation>
    </message>
    <message>
        <source>A tournament takes from 2 to {limit} players, not {count}.</source>
        <translation>Turnuvaya en az 2, en çok {limit} oyuncu katılır; burada {count} oyuncu var.</translation>
    </message>
    <message>
        <source>Check who is in the class before you rely on the results:</source>
        <translation>Sonuçları kullanmadan önce sınıf listesini gözden geçir:</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more like these.</source>
        <translation>
            <numerusform>…ve bunlar gibi %n durum daha.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no .py file in {folder}.</source>
        <translation>{folder} içinde .py dosyası yok.</translation>
    </message>
    <message>
        <source>{names}: too much was sent, so the largest files are left out.</source>
        <translation>{names}: gönderilenler çok fazla olduğu için en büyük dosyalar alınmadı.</translation>
    </message>
    <message>
        <source>A pair plays each deal from both seats, so its games are an even number from 2 to {limit}.</source>
        <translation>Her dağıtım iki taraftan da oynanır; bu yüzden oyun sayısı 2 ile {limit} arasında bir çift sayı olmalı.</translation>
    </message>
    <message>
        <source>A player file runs in a folder of its own, and may not touch your other files, start programs or go online. This stops mistakes, but is not built against a determined attacker.</source>
        <translation>Oyuncu dosyası kendine ait bir klasörde çalışır; senin dosyalarına dokunamaz, program başlatamaz, ağa bağlanamaz. Bu önlem hataları durdurur, ama kararlı bir saldırgana karşı tasarlanmamıştır.</translation>
    </message>
    <message>
        <source>Line {line}: {message}</source>
        <translation>Satır {line}: {message}</translation>
    </message>
    <message>
        <source>Round {round}, at {own}–{other}. It held {hand}.</source>
        <translation>{round}. tur, skor {own}–{other}. Eli: {hand}.</translation>
    </message>
    <message>
        <source>Round {round}, at {own}–{other}. It held {hand}, and had to answer {led}. The opponent still held {theirs}.</source>
        <translation>{round}. tur, skor {own}–{other}. Eli: {hand}. {led} kartına karşılık verecekti. Rakipte kalan: {theirs}.</translation>
    </message>
    <message>
        <source>Round {round}, at {own}–{other}. It held {hand}, and had to lead, so view.led was None. The opponent held {theirs}.</source>
        <translation>{round}. tur, skor {own}–{other}. Eli: {hand}. Önce o oynayacaktı, yani view.led None idi. Rakibin eli: {theirs}.</translation>
    </message>
    <message>
        <source>win {win}, draw {draw}, loss {loss}</source>
        <translation>kazanma {win}, beraberlik {draw}, kaybetme {loss}</translation>
    </message>
    <message>
        <source>no card</source>
        <translation>kart yok</translation>
    </message>
    <message>
        <source>No file was sent.</source>
        <translation>Hiç dosya gönderilmemiş.</translation>
    </message>
    <message>
        <source>No .py file was sent, only: {detail}</source>
        <translation>.py dosyası gönderilmemiş; yalnızca şunlar var: {detail}</translation>
    </message>
    <message>
        <source>The zip is damaged, or is not a zip at all.</source>
        <translation>Bu dosya bozuk ya da bir zip dosyası değil.</translation>
    </message>
    <message>
        <source>The zip is locked with a password.</source>
        <translation>Zip dosyası parolayla kilitlenmiş.</translation>
    </message>
    <message>
        <source>It is too large. A class may unpack to {megabytes} MB and {files} files, out of {entries} entries.</source>
        <translation>Gönderilenler çok fazla. Bir sınıfta en çok {entries} öğe olabilir; bunlardan en çok {files} dosya ve {megabytes} MB açılır.</translation>
    </message>
    <message>
        <source>The zip names a path outside itself: {detail}</source>
        <translation>Zip dosyasındaki bir yol, zip dosyasının dışını gösteriyor: {detail}</translation>
    </message>
    <message>
        <source>The zip is packed with {detail}, which Felek cannot open. Send an ordinary zip instead.</source>
        <translation>Zip dosyası {detail} ile sıkıştırılmış; Felek bunu açamaz. Yerine sıradan bir zip dosyası gönder.</translation>
    </message>
    <message>
        <source>This is a {detail} archive, which Felek cannot open. Send an ordinary zip instead.</source>
        <translation>Bu bir {detail} arşivi; Felek bunu açamaz. Yerine sıradan bir zip dosyası gönder.</translation>
    </message>
    <message>
        <source>This is not an ordinary file of up to 1 MB.</source>
        <translation>Bu, en çok 1 MB boyutunda sıradan bir dosya değil.</translation>
    </message>
    <message>
        <source>Felek could not make a folder to run it in. {detail}</source>
        <translation>Felek, oyuncunun çalışacağı klasörü oluşturamadı. {detail}</translation>
    </message>
    <message>
        <source>Python cannot read this: {detail}</source>
        <translation>Python bunu okuyamıyor: {detail}</translation>
    </message>
    <message>
        <source>The file has no subclass of Player, such as: class Mine(Player):</source>
        <translation>Dosyada Player&apos;dan türeyen bir sınıf yok. Örnek: class Oyuncum(Player):</translation>
    </message>
    <message>
        <source>A file holds one player, but this one has: {detail}</source>
        <translation>Bir dosyada tek oyuncu olur; bunda şunlar var: {detail}</translation>
    </message>
    <message>
        <source>{detail} is missing. Check its spelling and its indentation.</source>
        <translation>{detail} eksik. Yazımına ve girintisine bak.</translation>
    </message>
    <message>
        <source>The method must be called choose_card, not {detail}.</source>
        <translation>Metodun adı {detail} değil, choose_card olmalı.</translation>
    </message>
    <message>
        <source>Felek builds the player as {detail}(), so each parameter of __init__ needs a default.</source>
        <translation>Felek oyuncuyu {detail}() diye oluşturur; bu yüzden her __init__ parametresinin varsayılan değeri olmalı.</translation>
    </message>
    <message>
        <source>The method must begin: def choose_card(self, view=None, chance=None):</source>
        <translation>Metot şöyle başlamalı: def choose_card(self, view=None, chance=None):</translation>
    </message>
    <message>
        <source>__init__ must call super().__init__() first. {detail}</source>
        <translation>__init__ önce super().__init__() çağrısını yapmalı. {detail}</translation>
    </message>
    <message>
        <source>It raised {detail}. That collection cannot be changed, so make a list of it first: cards = list(view.unseen)</source>
        <translation>Hata fırlattı: {detail}. Bu koleksiyon değiştirilemez; önce onu listeye çevir: kartlar = list(view.unseen)</translation>
    </message>
    <message>
        <source>It raised {detail}</source>
        <translation>Hata fırlattı: {detail}</translation>
    </message>
    <message>
        <source>It called input(), but nobody is there to type.</source>
        <translation>input() çağırdı, ama klavyenin başında kimse yok.</translation>
    </message>
    <message>
        <source>It called exit(). A player only returns a card.</source>
        <translation>exit() çağırdı. Oyuncu yalnızca bir kart döndürür.</translation>
    </message>
    <message>
        <source>It tried to read {detail} outside its own folder. Keep the file beside the player, and open it by its name alone.</source>
        <translation>Kendi klasörünün dışındaki bir dosyayı okumaya çalıştı: {detail}. Dosyayı oyuncunun yanına koy ve yalnızca adıyla aç.</translation>
    </message>
    <message>
        <source>It tried to change {detail} outside its own folder. A player may write only there, so give the file&apos;s name alone.</source>
        <translation>Kendi klasörünün dışındaki bir dosyayı değiştirmeye çalıştı: {detail}. Oyuncu yalnızca kendi klasörüne yazabilir; dosyanın yalnızca adını ver.</translation>
    </message>
    <message>
        <source>It tried to write more than {written} MB. Is there a loop that never ends?</source>
        <translation>{written} MB&apos;tan fazla yazmaya çalıştı. Hiç bitmeyen bir döngü olabilir mi?</translation>
    </message>
    <message>
        <source>It tried to start another program or process, which a player may not do.</source>
        <translation>Başka bir program ya da süreç başlatmaya çalıştı; oyuncular bunu yapamaz.</translation>
    </message>
    <message>
        <source>It tried to signal another process, which a player may not do.</source>
        <translation>Başka bir sürece sinyal göndermeye çalıştı; oyuncular bunu yapamaz.</translation>
    </message>
    <message>
        <source>It tried to use the network, which a player may not do.</source>
        <translation>Ağı kullanmaya çalıştı; oyuncular bunu yapamaz.</translation>
    </message>
    <message>
        <source>choose_card() gave None. Every way through it must return a card of self.hand.</source>
        <translation>choose_card() None döndürdü. Her durumda self.hand içinden bir kart döndürmeli.</translation>
    </message>
    <message>
        <source>choose_card() gave the number {detail}. Return the card itself, as in self.hand[0].</source>
        <translation>choose_card() {detail} sayısını döndürdü. Kartın kendisini döndür, örneğin self.hand[0].</translation>
    </message>
    <message>
        <source>choose_card() gave a copy of {detail}. Return the card of self.hand itself.</source>
        <translation>choose_card(), {detail} kartının bir kopyasını döndürdü. self.hand içindeki kartın kendisini döndür.</translation>
    </message>
    <message>
        <source>choose_card() gave {detail}, which is not a card of self.hand.</source>
        <translation>choose_card() {detail} döndürdü; bu, self.hand içindeki kartlardan biri değil.</translation>
    </message>
    <message>
        <source>The file took more than {load} seconds to load.</source>
        <translation>Dosyanın yüklenmesi {load} saniyeden uzun sürdü.</translation>
    </message>
    <message>
        <source>It took more than {move} second to choose. Is there a loop that never ends?</source>
        <translation>Kart seçmesi {move} saniyeden uzun sürdü. Hiç bitmeyen bir döngü olabilir mi?</translation>
    </message>
    <message>
        <source>Its first move took more than {load} seconds. Is there a loop that never ends?</source>
        <translation>İlk hamlesi {load} saniyeden uzun sürdü. Hiç bitmeyen bir döngü mü var?</translation>
    </message>
    <message>
        <source>It used up its time before it had finished a tenth of the deals, which a mark needs.</source>
        <translation>Süresi doldu. Not alabilmesi için dağıtımların en az onda birini bitirmesi gerekirdi.</translation>
    </message>
    <message>
        <source>It ran out of memory. A player may use 1 GiB.</source>
        <translation>Belleği bitti. Bir oyuncu en çok 1 GiB kullanabilir.</translation>
    </message>
    <message>
        <source>Its process ended without an answer. Does a function call itself?</source>
        <translation>Süreci cevap vermeden sona erdi. Kendini çağıran bir fonksiyon mu var?</translation>
    </message>
    <message>
        <source>Fewer than two players loaded, so no game was played.</source>
        <translation>Yüklenebilen oyuncu sayısı ikiden az olduğu için oyun oynanmadı.</translation>
    </message>
    <message>
        <source>my_player.py</source>
        <translation>oyuncum.py</translation>
    </message>
    <message>
        <source>the file to write; by default {name}</source>
        <translation>yazılacak dosya; varsayılan {name}</translation>
    </message>
    <message>
        <source>{file} already exists. Give another name.</source>
        <translation>{file} zaten var. Başka bir ad ver.</translation>
    </message>
    <message>
        <source>Choose a player file</source>
        <translation>Bir oyuncu dosyası seç</translation>
    </message>
    <message>
        <source>After an edit, F5 checks it again.</source>
        <translation>Dosyayı değiştirdikten sonra F5 ile yeniden dene.</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Oyna</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>İ&amp;zle</translation>
    </message>
    <message>
        <source>Reloaded {names}.</source>
        <translation>Yeniden yüklendi: {names}.</translation>
    </message>
    <message>
        <source>{name} is not running. F5 starts it</source>
        <translation>{name} çalışmıyor. F5 ile başlat</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} düşünüyor…</translation>
    </message>
    <message>
        <source>Mend {name}, then press F5</source>
        <translation>{name} dosyasını düzelt, F5&apos;e bas</translation>
    </message>
    <message>
        <source>Go on with {name}</source>
        <translation>{name} ile devam et</translation>
    </message>
    <message>
        <source>In this game {name} is played by a program. Run this file?

{file}</source>
        <translation>Bu oyunda {name} adına bir program oynuyor. Şu dosya çalıştırılsın mı?

{file}</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Şimdi değil</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Çalıştır</translation>
    </message>
    <message>
        <source>{name}: of the file&apos;s classes the last one plays, {player}.</source>
        <translation>{name}: dosyadaki sınıflardan sonuncusu olan {player} oynuyor.</translation>
    </message>
    <message>
        <source>Player files</source>
        <translation>Oyuncu dosyaları</translation>
    </message>
    <message>
        <source>Saved as {file}. Edit it in any editor, and choose Check my player.</source>
        <translation>{file} olarak kaydedildi. Bir metin düzenleyicide değiştir, sonra “Oyuncumu dene”yi seç.</translation>
    </message>
    <message>
        <source>Write a starter file</source>
        <translation>Başlangıç dosyası oluştur</translation>
    </message>
    <message>
        <source>You start with **{start} points**. Spin as often as you dare, and stop to keep them.</source>
        <translation>**{start} puanla** başlarsın. İstediğin kadar çevir; oyunu bitirince puanın sende kalır.</translation>
    </message>
    <message>
        <source>The {count} segments are equally likely.</source>
        <translation>{count} dilimin gelme şansı eşittir.</translation>
    </message>
    <message>
        <source>The wider a segment, the likelier it is.</source>
        <translation>Dilim ne kadar genişse gelme şansı o kadar yüksektir.</translation>
    </message>
    <message>
        <source>On a prize, guess **{draw} numbers** from 1 to {numbers}. Each one that the computer has drawn too is a **hit**.</source>
        <translation>Ödül diliminde 1 ile {numbers} arasından **{draw} sayı** seçersin. Bilgisayarın çektiği sayılardan tutturduğun her biri bir **isabettir**.</translation>
    </message>
    <message>
        <source>The stars on a prize show how many hits it takes.</source>
        <translation>Ödülün altındaki yıldızlar kaç isabet gerektiğini gösterir.</translation>
    </message>
    <message numerus="yes">
        <source>pays {points} for at least %n hit(s).</source>
        <translation>
            <numerusform>en az %n isabete {points} puan.</numerusform>
        </translation>
    </message>
    <message>
        <source>pays {points} at once.</source>
        <translation>hemen {points} puan.</translation>
    </message>
    <message>
        <source>takes {share}% of your points.</source>
        <translation>puanın %{share} azalır.</translation>
    </message>
    <message numerus="yes">
        <source>takes %n point(s).</source>
        <translation>
            <numerusform>%n puanın gider.</numerusform>
        </translation>
    </message>
    <message>
        <source>takes all your points and ends the game.</source>
        <translation>bütün puanın gider, oyun biter.</translation>
    </message>
    <message>
        <source>changes nothing.</source>
        <translation>hiçbir şey değişmez.</translation>
    </message>
    <message>
        <source>turns {before} points into {after}.</source>
        <translation>{before} puanın {after} olur.</translation>
    </message>
    <message>
        <source>Each spin names a label, and nobody scores. The wider a segment, the likelier it is.</source>
        <translation>Çark her çevirmede bir dilim seçer; puan tutulmaz. Dilim ne kadar genişse gelme olasılığı o kadar yüksektir.</translation>
    </message>
    <message>
        <source>What has come up leaves the wheel, until you put everyone back.</source>
        <translation>Gelen dilim, sen herkesi geri koyana kadar çarktan çıkar.</translation>
    </message>
    <message>
        <source>An absent pupil is off the wheel for the day, and keeps their turn.</source>
        <translation>Olmayan öğrenci o gün çarktan çıkar, ama sırasını kaybetmez.</translation>
    </message>
    <message numerus="yes">
        <source>Each team starts with {start} points, and spins %n time(s).</source>
        <translation>
            <numerusform>Her takım {start} puanla başlar ve %n kez çevirir.</numerusform>
        </translation>
    </message>
    <message>
        <source>A prize is won by answering the next question. Each is asked once.</source>
        <translation>Ödülü kazanmak için sıradaki soruyu bilmek gerekir. Her soru bir kez sorulur.</translation>
    </message>
    <message>
        <source>The host may show the answer (G), and then presses Right (D) or Wrong (Y). Undo (Ctrl+Z) takes back a wrong press, at no cost.</source>
        <translation>Sunucu isterse cevabı gösterir (G), sonra Doğru&apos;ya (D) ya da Yanlış&apos;a (Y) basar. Yanlışlıkla basarsa Geri al (Ctrl+Z) ile düzeltir.</translation>
    </message>
    <message>
        <source>When no question is left, a prize is played as the wheel says.</source>
        <translation>Sorular bitince ödüller çarkta yazdığı gibi oynanır.</translation>
    </message>
    <message>
        <source>You start with {start} points. Spin as often as you dare, and take your points to end the game. It also ends at 0. The wider a segment, the likelier it is.</source>
        <translation>{start} puanla başlarsın. İstediğin kadar çevir; puanını alınca ya da puanın 0 olunca oyun biter. Dilim ne kadar genişse gelme olasılığı o kadar yüksektir.</translation>
    </message>
    <message>
        <source>For a prize with stars, guess {draw} of the numbers 1 to {numbers}. Each that the computer has drawn is a hit.</source>
        <translation>Yıldızlı bir ödül gelirse 1 ile {numbers} arasından {draw} sayı seç. Bilgisayarın çektiklerinden tutturduğun her sayı bir isabettir.</translation>
    </message>
    <message>
        <source>My wheel</source>
        <translation>Çarkım</translation>
    </message>
    <message>
        <source>The file of this wheel has other work in it, so yours is a copy.</source>
        <translation>Bu çarkın dosyası başka bir yerde değiştirilmiş; seninki ayrı bir kopya olarak kaydedildi.</translation>
    </message>
    <message>
        <source>“{name}” is deleted. Undo brings it back.</source>
        <translation>“{name}” silindi. Geri al&apos;a basarsan geri gelir.</translation>
    </message>
    <message>
        <source>“{name}” now has the changes that were made in that file.</source>
        <translation>O dosyada yapılan değişiklikler “{name}” listesine işlendi.</translation>
    </message>
    <message>
        <source>“{name}” has changed both here and in that file, so the file is kept as “{copy}”.</source>
        <translation>“{name}” hem burada hem o dosyada değişmiş; dosyadaki liste “{copy}” adıyla saklandı.</translation>
    </message>
    <message>
        <source>Another window has changed this wheel, so it is not deleted.</source>
        <translation>Bu çark başka bir pencerede değişmiş, o yüzden silinmedi.</translation>
    </message>
    <message>
        <source>A file among your wheels cannot be read, and is left as it is. {reason}</source>
        <translation>Çarklarının arasındaki bir dosya okunamıyor; dosyaya dokunulmadı. {reason}</translation>
    </message>
    <message>
        <source>Your wheel is not saved yet. You can play it, or save a copy. {reason}</source>
        <translation>Çarkın henüz kaydedilemedi. Yine de oynayabilir ya da kopyasını başka bir yere kaydedebilirsin. {reason}</translation>
    </message>
    <message>
        <source>{value} is not a whole number, or a share of the wheel such as 25%, 1/6 or 120°.</source>
        <translation>{value} bir tam sayı ya da %25, 1/6, 120° gibi bir pay değil.</translation>
    </message>
    <message>
        <source>A whole weight cannot stand beside shares. Write them all in one way.</source>
        <translation>Ağırlıkların bir kısmı tam sayı, bir kısmı yüzde, kesir ya da açı olamaz. Hepsini aynı biçimde yaz.</translation>
    </message>
    <message>
        <source>Weights up to {limit} cannot give this share.</source>
        <translation>Ağırlıklar en çok {limit} olabildiği için bu pay tam olarak verilemiyor.</translation>
    </message>
    <message>
        <source>The shares add up to {sum}, which leaves nothing for the other segments.</source>
        <translation>Payların toplamı {sum}; öteki dilimlere yer kalmıyor.</translation>
    </message>
    <message>
        <source>The shares add up to {sum}, and not to the whole wheel.</source>
        <translation>Payların toplamı {sum}; çarkın tamamı etmiyor.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Kırmızı</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Turuncu</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Sarı</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Yeşil</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turkuaz</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Mavi</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Lacivert</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Mor</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Pembe</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Kahverengi</translation>
    </message>
    <message>
        <source>Maroon</source>
        <translation>Bordo</translation>
    </message>
    <message>
        <source>Beige</source>
        <translation>Bej</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>Açık mavi</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Beyaz</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gri</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Siyah</translation>
    </message>
    <message>
        <source>{value} is not a colour. Write a name such as red, or a code such as #f2c200.</source>
        <translation>{value} bir renk değil. Kırmızı gibi bir ad ya da #f2c200 gibi bir kod yaz.</translation>
    </message>
    <message>
        <source>Chance × change</source>
        <translation>Olasılık × değişim</translation>
    </message>
    <message numerus="yes">
        <source>%n segment(s) together</source>
        <translation>
            <numerusform>%n dilimin toplamı</numerusform>
        </translation>
    </message>
    <message>
        <source>the number of the puzzle; by default the next that is unsolved</source>
        <translation>bulmacanın numarası; verilmezse çözülmemiş ilk bulmaca</translation>
    </message>
    <message>
        <source>the names of one to six players</source>
        <translation>bir ile altı arasında oyuncunun adı</translation>
    </message>
    <message>
        <source>“{name}” keeps the draw that it has here. This replay is the file&apos;s.</source>
        <translation>“{name}” listesinin bu bilgisayardaki çekilişi değişmedi. Ekranda dosyadaki çekilişin tekrarı var.</translation>
    </message>
    <message>
        <source>That wheel keeps score, so it is not a class list.</source>
        <translation>O çark puan tutuyor; bir sınıf listesi değil.</translation>
    </message>
    <message>
        <source>Put everyone back</source>
        <translation>Herkesi geri koy</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Listeyi temizle</translation>
    </message>
    <message>
        <source>C spins the wheel</source>
        <translation>C çarkı çevirir</translation>
    </message>
    <message>
        <source>Tap the wheel or flick it.</source>
        <translation>Çarka dokun ya da tutup çevir.</translation>
    </message>
    <message numerus="yes">
        <source>%n spin(s) so far</source>
        <translation>
            <numerusform>Şimdiye kadar %n çevirme</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy the names in a spreadsheet or a document first.</source>
        <translation>Önce adları bir tablodan ya da belgeden kopyala.</translation>
    </message>
    <message>
        <source>There is no class here yet.</source>
        <translation>Henüz bir sınıf yok.</translation>
    </message>
    <message>
        <source>Tap a name to mark that pupil absent today.</source>
        <translation>Bugün olmayan öğrencinin adına dokun.</translation>
    </message>
    <message>
        <source>Those who are absent keep their turn.</source>
        <translation>Olmayanların sırası saklı kalır.</translation>
    </message>
    <message>
        <source>Go on there, or close that window.</source>
        <translation>Oradan devam et ya da o pencereyi kapat.</translation>
    </message>
    <message>
        <source>This draw is open in another window.</source>
        <translation>Bu çekiliş başka bir pencerede açık.</translation>
    </message>
    <message>
        <source>Come up: {picks} · Absent: {absent}</source>
        <translation>Seçilen: {picks} · Olmayan: {absent}</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n. kez</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone has come up.</source>
        <translation>Herkes seçildi.</translation>
    </message>
    <message>
        <source>Everyone who is here has come up.</source>
        <translation>Bugün gelen herkes seçildi.</translation>
    </message>
    <message>
        <source>{left} of {all} still to come</source>
        <translation>Kalan: {left} / {all}</translation>
    </message>
    <message>
        <source>{label} has come up before, and has left the wheel.</source>
        <translation>{label} daha önce geldi ve çarktan çıktı.</translation>
    </message>
    <message>
        <source>{label} is absent, and so is off the wheel.</source>
        <translation>{label} o gün yok; bu yüzden çarkta değil.</translation>
    </message>
    <message>
        <source>An entry is a spin or puts everything back, not both.</source>
        <translation>Bir kayıt ya bir çevirmedir ya da herkesi geri koyar; ikisi birden olmaz.</translation>
    </message>
    <message>
        <source>{value} is not a day. Write the year, month and day, as in 2027-09-20.</source>
        <translation>{value} bir tarih değil. Yılı, ayı ve günü 2027-09-20 gibi yaz.</translation>
    </message>
    <message>
        <source>The experimental probability, and the theoretical one</source>
        <translation>Deneysel olasılık ve teorik olasılık</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Deneme sayısı</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Olasılık</translation>
    </message>
    <message>
        <source>Reaching this score:</source>
        <translation>Hedef puan:</translation>
    </message>
    <message>
        <source>Theoretical: {mean}</source>
        <translation>Teorik: {mean}</translation>
    </message>
    <message>
        <source>Ends on 0</source>
        <translation>0 puanla biter</translation>
    </message>
    <message>
        <source>Above {score}</source>
        <translation>{score} puanı geçer</translation>
    </message>
    <message>
        <source>Add spins, and watch this row. Choose it again to close the chart.</source>
        <translation>Çevir ve bu satırı izle. Grafiği kapatmak için satırı yeniden seç.</translation>
    </message>
    <message>
        <source>Choose a row to watch it settle.</source>
        <translation>Bir satır seç, teorik olasılığa yaklaşmasını izle.</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Toplam</translation>
    </message>
    <message>
        <source>The same wheel</source>
        <translation>Aynı çark</translation>
    </message>
    <message>
        <source>A cell has its sum, its count and its theoretical probability.</source>
        <translation>Her hücrede toplam, sıklık ve teorik olasılık yazar.</translation>
    </message>
    <message>
        <source>A cell has its count, and its experimental and theoretical probability.</source>
        <translation>Her hücrede sıklık, deneysel ve teorik olasılık yazar.</translation>
    </message>
    <message>
        <source>The first spin is down the side.</source>
        <translation>1. çevirme solda, 2. çevirme üsttedir.</translation>
    </message>
    <message>
        <source>{wheels} · Trials: {count}</source>
        <translation>{wheels} · Deneme: {count}</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Çark ve düello</translation>
    </message>
    <message>
        <source>{name} against each of the others</source>
        <translation>{name}, öteki oyunculara karşı</translation>
    </message>
    <message>
        <source>Nobody has won yet</source>
        <translation>Henüz kazanan yok</translation>
    </message>
    <message>
        <source>{names} leads</source>
        <translation>{names} önde</translation>
    </message>
    <message>
        <source>{names} share the lead</source>
        <translation>{names} birinciliği paylaşıyor</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Yendin</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sıradaki</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) on this computer were played without a name. Are they yours, {name}? Then their records and ticks become yours too.</source>
        <translation>
            <numerusform>Bu bilgisayarda ad yazılmadan %n oyun oynanmış. Oynayan sen miydin, {name}? Evet dersen rekorlar ve başarılar senin olur.</numerusform>
        </translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hayır</translation>
    </message>
    <message>
        <source>Your earlier games</source>
        <translation>Önceki oyunların</translation>
    </message>
    <message>
        <source>Yes, they are mine</source>
        <translation>Evet, ben oynadım</translation>
    </message>
    <message>
        <source>Show Felek in the computer&apos;s menu</source>
        <translation>Felek&apos;i bilgisayarın menüsünde göster</translation>
    </message>
    <message>
        <source>Felek is now in the computer&apos;s menu, under Games. Leave its folder where it is.</source>
        <translation>Felek artık bilgisayarın menüsünde, Oyunlar bölümünde. Felek&apos;in klasörünü başka yere taşıma.</translation>
    </message>
    <message>
        <source>Felek is no longer in the computer&apos;s menu.</source>
        <translation>Felek artık bilgisayarın menüsünde değil.</translation>
    </message>
    <message>
        <source>Finish a game without help, and it is counted here.
Games with friends are under League.</source>
        <translation>Yardım almadan bitirdiğin oyunlar burada görünür.
Arkadaşlarınla oynadıkların Puan durumu sekmesindedir.</translation>
    </message>
    <message>
        <source>These cannot be saved just now, and are lost if you quit:
{names}

Is the disk full? Make room on it, and quit again.</source>
        <translation>Şunlar şu an kaydedilemiyor. Çıkarsan kaybolurlar:
{names}

Disk dolmuş olabilir. Yer aç, sonra yeniden çıkmayı dene.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Yine de çık</translation>
    </message>
    <message numerus="yes">
        <source>the latest moves of %n game(s)</source>
        <translation>
            <numerusform>%n oyunun son hamleleri</numerusform>
        </translation>
    </message>
    <message>
        <source>Probability questions</source>
        <translation>Olasılık soruları</translation>
    </message>
    <message>
        <source>My questions</source>
        <translation>Sorularım</translation>
    </message>
    <message>
        <source>This is a class show. Each team spins once a round. Nobody stops, and nobody is out at 0. After the last round the highest score wins.</source>
        <translation>Bu bir sınıf yarışması. Her takım her turda bir kez çevirir. Puanı alıp bitirmek yoktur; puanı 0 olan da elenmez. Son turdan sonra en yüksek puan kazanır.</translation>
    </message>
    <message>
        <source>This question is in the list already.</source>
        <translation>Bu soru listede zaten var.</translation>
    </message>
    <message>
        <source>The question is empty.</source>
        <translation>Soru boş.</translation>
    </message>
    <message>
        <source>A question or an answer has at most {limit} characters, not {length}.</source>
        <translation>Bir soru ya da cevap en çok {limit} karakter olabilir; bunda {length} karakter var.</translation>
    </message>
    <message>
        <source>A question or an answer is plain text, with no control characters.</source>
        <translation>Soru ve cevap düz yazı olmalı; içinde görünmeyen denetim karakteri olamaz.</translation>
    </message>
    <message>
        <source>A show has at most {limit} questions.</source>
        <translation>Bir yarışmada en çok {limit} soru olabilir.</translation>
    </message>
    <message>
        <source>Nobody stops in a show.</source>
        <translation>Yarışmada puanı alıp bitirmek yoktur.</translation>
    </message>
    <message>
        <source>While questions are left, a prize asks one.</source>
        <translation>Sorular bitene kadar her ödülde bir soru sorulur.</translation>
    </message>
    <message>
        <source>A prize with a question takes no guess.</source>
        <translation>Soru sorulan ödülde sayı tahmin edilmez.</translation>
    </message>
    <message>
        <source>The last question has not been judged yet.</source>
        <translation>Son soruya henüz doğru ya da yanlış denmedi.</translation>
    </message>
    <message>
        <source>Only a prize asks a question.</source>
        <translation>Yalnızca ödülde soru sorulur.</translation>
    </message>
    <message>
        <source>Question {number} has been asked before.</source>
        <translation>{number}. soru daha önce soruldu.</translation>
    </message>
    <message>
        <source>The show has no question {number}.</source>
        <translation>Yarışmada {number}. soru yok.</translation>
    </message>
    <message>
        <source>There is no answer to show.</source>
        <translation>Gösterilecek bir cevap yok.</translation>
    </message>
    <message>
        <source>There is no question to judge.</source>
        <translation>Cevap bekleyen bir soru yok.</translation>
    </message>
    <message>
        <source>question {number}</source>
        <translation>{number}. soru</translation>
    </message>
    <message>
        <source>A picker keeps no score, so it cannot be a show.</source>
        <translation>Seçim çarkı puan tutmaz; onunla yarışma yapılamaz.</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Mavi takım</translation>
    </message>
    <message>
        <source>Yellow team</source>
        <translation>Sarı takım</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>Kırmızı takım</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>Yeşil takım</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>Mor takım</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>Turuncu takım</translation>
    </message>
    <message>
        <source>A show has from {least} to {most} rounds, not {value}.</source>
        <translation>Bir yarışma en az {least}, en çok {most} tur sürer; {value} olamaz.</translation>
    </message>
    <message>
        <source>solver</source>
        <comment>a flag</comment>
        <translation>çözücü</translation>
    </message>
    <message>
        <source>copy</source>
        <comment>a flag</comment>
        <translation>kopya</translation>
    </message>
    <message>
        <source>faults</source>
        <comment>a flag</comment>
        <translation>hata</translation>
    </message>
    <message>
        <source>slow</source>
        <comment>a flag</comment>
        <translation>yavaş</translation>
    </message>
    <message>
        <source>These results come from a newer Felek.</source>
        <translation>Bu sonuçlar Felek&apos;in daha yeni bir sürümüyle kaydedilmiş.</translation>
    </message>
    <message>
        <source>The last tournament&apos;s results are damaged.</source>
        <translation>Son turnuvanın sonuç dosyası bozulmuş.</translation>
    </message>
    <message>
        <source>A classic duel is pure luck, so it gives no marks.</source>
        <translation>Klasik düello tamamen şanstır; onunla not verilemez.</translation>
    </message>
    <message>
        <source>A class has at most {limit} students, and this one has {count}.</source>
        <translation>Bir sınıfta en çok {limit} öğrenci olabilir; burada {count} öğrenci var.</translation>
    </message>
    <message>
        <source>Send your player as a .py file. Try it first with Check my player in Felek.</source>
        <translation>Oyuncunu .py dosyası olarak gönder. Göndermeden önce Felek&apos;te “Oyuncumu dene” ile notuna bak.</translation>
    </message>
    <message>
        <source>Mend the mistake above. Only a player that loads can get a mark.</source>
        <translation>Yukarıdaki hatayı düzelt. Yüklenemeyen bir oyuncuya not verilemez.</translation>
    </message>
    <message>
        <source>Mend the faults first. A fault loses the game, however good your cards are.</source>
        <translation>Önce hataları düzelt. Kartların ne kadar iyi olursa olsun, hata yaptığın oyunu kaybedersin.</translation>
    </message>
    <message>
        <source>Make your player quicker. Keep the positions that it has worked out in a dictionary outside the class, so that it works each one out only once.</source>
        <translation>Oyuncunu hızlandır. Hesapladığı durumları sınıfın dışındaki bir sözlükte sakla; böylece her birini yalnızca bir kez hesaplar.</translation>
    </message>
    <message>
        <source>There is no stage left: every choice was a best one.</source>
        <translation>Geçilecek aşama kalmadı: her seferinde en iyi kartı seçtin.</translation>
    </message>
    <message>
        <source>From round 3 on no luck is left, but your player loses marks there. Stages 1 and 2 of the assignment win some of them back, and stage 3 wins them all. If your player already tries every way, follow it through its costly choices to find the mistake.</source>
        <translation>3. turdan itibaren şans kalmaz, ama oyuncun bu turlarda not kaybediyor. Ödevin 1. ve 2. aşamaları bu kaybın bir bölümünü, 3. aşaması tamamını geri kazandırır. Oyuncun zaten bütün yolları deniyorsa, yanlışı bulmak için kaybettiren seçimlerini adım adım incele.</translation>
    </message>
    <message>
        <source>From round 3 on, every choice was a best one. Stage 4 looks ahead in the first two rounds too, and takes the mean over every pair of cards that can be drawn from view.unseen. If your player already does, follow it through its costly choices to find the mistake.</source>
        <translation>3. turdan itibaren bütün seçimlerin en iyisiydi. 4. aşamada oyuncu ilk iki turda da ileriyi hesaplar ve view.unseen içinden çekilebilecek bütün kart çiftlerinin ortalamasını alır. Oyuncun bunu zaten yapıyorsa, yanlışı bulmak için kaybettiren seçimlerini adım adım incele.</translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation>Oyunlar durduruldu.</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Durdur ve çık</translation>
    </message>
    <message>
        <source>Let it run</source>
        <translation>Devam etsin</translation>
    </message>
    <message>
        <source>The games are still being played. Stop them, and lose this run?</source>
        <translation>Oyunlar hâlâ sürüyor. Durdurursan şimdiye kadar oynananlar boşa gider. Durdurulsun mu?</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Durdur ve kapat</translation>
    </message>
    <message>
        <source>The last class&apos;s marks are damaged.</source>
        <translation>Son sınıfın not dosyası bozulmuş.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) did not come up</source>
        <translation>
            <numerusform>%n soru hiç sorulmadı</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions to go over</source>
        <translation>Tekrar edilecek sorular</translation>
    </message>
    <message>
        <source>hidden answer</source>
        <translation>gizli cevap</translation>
    </message>
    <message>
        <source>{method} gave nothing back. It must return the number, not only print it.</source>
        <translation>{method} hiçbir şey döndürmedi. Sayıyı yalnızca yazdırmak yetmez; return ile döndürmeli.</translation>
    </message>
    <message>
        <source>{method} must return a number, not {value}.</source>
        <translation>{method} bir sayı döndürmeli; {value} bir sayı değil.</translation>
    </message>
    <message>
        <source>{names} and {last}</source>
        <translation>{names} ve {last}</translation>
    </message>
    <message>
        <source>A practice win: it does not count.</source>
        <translation>Bu bir alıştırmaydı, skora sayılmaz.</translation>
    </message>
    <message>
        <source>{files}: taken as the work of one student, {name}.</source>
        <translation>{files}: tek bir öğrencinin ({name}) ödevi sayıldı.</translation>
    </message>
    <message>
        <source>It is not clear whose these are, so each has a row of its own: {files}.</source>
        <translation>Şu dosyaların kimin olduğu anlaşılamadı, her birine ayrı bir satır açıldı: {files}.</translation>
    </message>
    <message>
        <source>{folder} is taken as a folder of several students: {files}.</source>
        <translation>{folder}, birkaç öğrencinin bulunduğu bir klasör sayıldı: {files}.</translation>
    </message>
    <message>
        <source>{name} is there more than once, and is taken as different students.</source>
        <translation>{name} birden çok kez geçiyor; her biri ayrı bir öğrenci sayıldı.</translation>
    </message>
    <message>
        <source>Past your record of {score}</source>
        <translation>{score} rekorunu geçtin</translation>
    </message>
    <message>
        <source>Your record: {score}</source>
        <translation>Rekorun: {score}</translation>
    </message>
    <message>
        <source>What you copied could not be read. Copy it again.</source>
        <translation>Kopyaladığın okunamadı. Yeniden kopyala.</translation>
    </message>
    <message>
        <source>Question {number}</source>
        <translation>{number}. soru</translation>
    </message>
    <message>
        <source>Belongs to the question above</source>
        <translation>Üstteki sorunun devamı</translation>
    </message>
    <message numerus="yes">
        <source>Added to %n question(s) below</source>
        <translation>
            <numerusform>Alttaki %n sorunun başına eklendi</numerusform>
        </translation>
    </message>
    <message>
        <source>A question has at most five choices.</source>
        <translation>Bir sorunun en çok beş şıkkı olur.</translation>
    </message>
    <message>
        <source>No row gives a question. Check the columns and the rows.</source>
        <translation>Hiçbir satırdan soru çıkmıyor. Sütunları ve satırları gözden geçir.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) will be pasted.</source>
        <translation>
            <numerusform>%n soru yapıştırılacak.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are left out: {numbers}.</source>
        <translation>Alınmayan sorular: {numbers}.</translation>
    </message>
    <message>
        <source>No answers were found.</source>
        <translation>Hiç cevap bulunamadı.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) have no answer.</source>
        <translation>
            <numerusform>%n sorunun cevabı yok.</numerusform>
        </translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Tahtada</translation>
    </message>
    <message>
        <source>On the wheel</source>
        <translation>Çarkta</translation>
    </message>
    <message>
        <source>&amp;Add to “{name}”</source>
        <translation>“{name}” listesine &amp;ekle</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>{number}. sütun</translation>
    </message>
    <message>
        <source>Shift+Enter begins a new line.</source>
        <translation>Shift+Enter yeni bir satır başlatır.</translation>
    </message>
    <message>
        <source>A worksheet for two spins has room for {most} labels, not {labels}.</source>
        <translation>İki çevirme kâğıdına en çok {most} etiket sığar; burada {labels} etiket var.</translation>
    </message>
    <message>
        <source>List: in each cell of the table, write its probability.</source>
        <translation>Listele: çıktı tablosunda her hücreye olasılığını yaz.</translation>
    </message>
    <message>
        <source>List: in each cell of the table, write its sum.</source>
        <translation>Listele: çıktı tablosunda her hücreye toplamı yaz.</translation>
    </message>
    <message>
        <source>List: in each cell of the table, write its sum and its probability.</source>
        <translation>Listele: çıktı tablosunda her hücreye toplamı ve o hücrenin olasılığını yaz.</translation>
    </message>
    <message>
        <source>Predict: a trial is two spins. In {trials} trials, how often will each result come up?</source>
        <translation>Tahmin et: bir deneme iki çevirmedir. {trials} denemede her sonuç kaç kez gelir?</translation>
    </message>
    <message>
        <source>Tally: do {trials} trials, and make a mark for each.</source>
        <translation>Çetele tut: {trials} deneme yap, her biri için bir çizgi çek.</translation>
    </message>
    <message>
        <source>Compare: work out the experimental probability from your count, and the theoretical probability from the table.</source>
        <translation>Karşılaştır: deneysel olasılığı çetelenden, teorik olasılığı çıktı tablosundan hesapla.</translation>
    </message>
    <message>
        <source>In the table, the first spin is down the side.</source>
        <translation>Tabloda ilk çevirme solda, ikincisi üsttedir.</translation>
    </message>
    <message>
        <source>All are equally likely: {working}</source>
        <translation>Hepsi eş olasılıklıdır: {working}</translation>
    </message>
    <message>
        <source>The likeliest: {names}. Probability: {working}</source>
        <translation>Olasılığı en yüksek olan: {names}. Olasılığı {working}</translation>
    </message>
    <message>
        <source>Which sum is the likeliest? How can you tell?</source>
        <translation>Hangi toplamın olasılığı en yüksek? Nereden anladın?</translation>
    </message>
    <message>
        <source>Which outcome is the likeliest? How can you tell?</source>
        <translation>Hangi çıktının olasılığı en yüksek? Nereden anladın?</translation>
    </message>
    <message>
        <source>What is the probability that “{label}” comes up at least once?</source>
        <translation>En az bir kez “{label}” gelme olasılığı kaçtır?</translation>
    </message>
    <message>
        <source>One of Felek&apos;s own processes was ended, so the marking stopped.</source>
        <translation>Felek&apos;in süreçlerinden biri sonlandırıldığı için not verme durdu.</translation>
    </message>
    <message>
        <source>No code is kept for this student.</source>
        <translation>Bu öğrencinin saklanan kodu yok.</translation>
    </message>
    <message>
        <source>The marks and the tournament are forgotten.</source>
        <translation>Notlar ve turnuva silindi.</translation>
    </message>
    <message>
        <source>Remove the last marks, with the students&apos; code, and the last tournament from this computer? The workbooks and pages that you saved stay.</source>
        <translation>Son notlar, öğrencilerin kodları ve son turnuva bu bilgisayardan silinsin mi? Kaydettiğin Excel dosyaları ve sayfalar silinmez.</translation>
    </message>
    <message>
        <source>Forget the results</source>
        <translation>Sonuçları sil</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>turn {turn}</source>
        <translation>{turn}. sırada seçildi</translation>
    </message>
    <message>
        <source>still to come</source>
        <translation>sırasını bekliyor</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>yok</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>İzle</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Felek</source>
        <translation>Felek hakkında</translation>
    </message>
    <message>
        <source>A prize wheel and a ten-card duel. Felek is free software under the MIT licence. It uses Qt and Qt for Python under the GNU Lesser General Public License (LGPL), version 3.</source>
        <translation>Bir ödül çarkı ve on kartlık bir düello. Felek, MIT lisanslı özgür bir yazılımdır. Qt ve Qt for Python&apos;ı GNU Kısıtlı Genel Kamu Lisansı&apos;nın (LGPL) 3. sürümüyle kullanır.</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Lisanslar</translation>
    </message>
    <message>
        <source>The Pokémon names belong to their owners, who have no part in Felek. All pictures and sounds are Felek&apos;s own.</source>
        <translation>Pokémon adları sahiplerine aittir; sahiplerinin Felek ile bir ilgisi yoktur. Bütün resimler ve sesler Felek için hazırlanmıştır.</translation>
    </message>
</context>
<context>
    <name>ChallengesPage</name>
    <message>
        <source>Beat the three opponents</source>
        <translation>Üç rakibi de yen</translation>
    </message>
    <message>
        <source>Each match is the best of three duels, with open hands.</source>
        <translation>Her maç üç düellodur. Kartlar açık oynanır.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Rastgele</translation>
    </message>
    <message>
        <source>Plays any card</source>
        <translation>Eline geleni oynar</translation>
    </message>
    <message>
        <source>Thrifty</source>
        <translation>Tutumlu</translation>
    </message>
    <message>
        <source>Wins each round as cheaply as it can</source>
        <translation>Güçlü kartlarını boşa harcamaz</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Kusursuz</translation>
    </message>
    <message>
        <source>Never makes a mistake</source>
        <translation>Hiç hata yapmaz</translation>
    </message>
    <message>
        <source>Find the winning card</source>
        <translation>Kazandıran kartı bul</translation>
    </message>
    <message>
        <source>Level 1: every card is in sight</source>
        <translation>1. düzey: bütün kartlar açık</translation>
    </message>
    <message>
        <source>Level 2: one draw to come</source>
        <translation>2. düzey: bir kez daha kart çekilecek</translation>
    </message>
    <message>
        <source>Level 3: the whole duel</source>
        <translation>3. düzey: düellonun tamamı</translation>
    </message>
</context>
<context>
    <name>CheckDialog</name>
    <message>
        <source>Check my player</source>
        <translation>Oyuncumu dene</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation>&amp;Dosya…</translation>
    </message>
    <message>
        <source>No file chosen</source>
        <translation>Dosya seçilmedi</translation>
    </message>
    <message>
        <source>C&amp;heck</source>
        <translation>D&amp;ene</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>İ&amp;ptal</translation>
    </message>
    <message>
        <source>Choose your player&apos;s .py file or drop it here, and press Check. It plays against the perfect player, and gets a mark from 0 to 100 and the next step to try.</source>
        <translation>Oyuncunun .py dosyasını seç ya da buraya bırak, sonra “Dene”ye bas. Oyuncun kusursuz oyuncuyla oynar; 0 ile 100 arasındaki notunu ve sıradaki adımı görürsün.</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Geri bildirim</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>İlerleme</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>ChooserDialog</name>
    <message>
        <source>Players and rules</source>
        <translation>Oyuncular ve kurallar</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Oyna</translation>
    </message>
</context>
<context>
    <name>ClassChoice</name>
    <message>
        <source>&amp;Zip…</source>
        <translation>Zip &amp;dosyası…</translation>
    </message>
    <message>
        <source>&amp;Folder…</source>
        <translation>K&amp;lasör…</translation>
    </message>
    <message>
        <source>No class chosen</source>
        <translation>Sınıf seçilmedi</translation>
    </message>
</context>
<context>
    <name>ClassroomPage</name>
    <message>
        <source>Classroom</source>
        <translation>Sınıf</translation>
    </message>
    <message>
        <source>Pick a name</source>
        <translation>İsim çek</translation>
    </message>
    <message>
        <source>Paste your class list, and spin</source>
        <translation>Sınıf listesini yapıştır, çarkı çevir</translation>
    </message>
    <message>
        <source>Class show</source>
        <translation>Sınıf yarışması</translation>
    </message>
    <message>
        <source>Teams spin, and answer your questions</source>
        <translation>Takımlar çevirsin, sorularını cevaplasın</translation>
    </message>
    <message>
        <source>My wheels</source>
        <translation>Çarklarım</translation>
    </message>
    <message>
        <source>Make, keep and share wheels</source>
        <translation>Çark hazırla, sakla, paylaş</translation>
    </message>
    <message>
        <source>Probability lab</source>
        <translation>Olasılık laboratuvarı</translation>
    </message>
    <message>
        <source>Experiments, exact odds and worksheets</source>
        <translation>Deneyler, teorik olasılıklar ve çalışma kâğıtları</translation>
    </message>
    <message>
        <source>Students&apos; code</source>
        <translation>Öğrenci kodları</translation>
    </message>
    <message>
        <source>Try, mark and rank players written in Python</source>
        <translation>Python ile yazılmış oyuncuları dene, not ver, yarıştır</translation>
    </message>
</context>
<context>
    <name>ClearDialog</name>
    <message>
        <source>&amp;Keep it</source>
        <translation>&amp;Vazgeç</translation>
    </message>
</context>
<context>
    <name>ColourDialog</name>
    <message>
        <source>Colour</source>
        <translation>Renk</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Otomatik</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>Başka bir renk…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>ConfirmDialog</name>
    <message>
        <source>&amp;Keep it</source>
        <translation>&amp;Vazgeç</translation>
    </message>
</context>
<context>
    <name>DuelChooser</name>
    <message>
        <source>Duel</source>
        <translation>Düello</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Birinci oyuncu</translation>
    </message>
    <message>
        <source>Your name (optional)</source>
        <translation>Adın (isteğe bağlı)</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Adın</translation>
    </message>
    <message>
        <source>against</source>
        <translation>Rakip</translation>
    </message>
    <message>
        <source>Your friend&apos;s name</source>
        <translation>Arkadaşının adı</translation>
    </message>
    <message>
        <source>Against whom?</source>
        <translation>Kime karşı?</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Bir arkadaş</translation>
    </message>
    <message>
        <source>Take turns at one screen</source>
        <translation>Aynı ekranda sırayla oynayın</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Rastgele</translation>
    </message>
    <message>
        <source>Plays any card</source>
        <translation>Eline geleni oynar</translation>
    </message>
    <message>
        <source>Thrifty</source>
        <translation>Tutumlu</translation>
    </message>
    <message>
        <source>Wins each round as cheaply as it can</source>
        <translation>Güçlü kartlarını boşa harcamaz</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Kusursuz</translation>
    </message>
    <message>
        <source>Never makes a mistake</source>
        <translation>Hiç hata yapmaz</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>&amp;Klasik</translation>
    </message>
    <message>
        <source>&amp;Tactical</source>
        <translation>&amp;Taktik</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Kaç düello?</translation>
    </message>
    <message>
        <source>One duel</source>
        <translation>Tek düello</translation>
    </message>
    <message>
        <source>Best of 3</source>
        <translation>3 düello</translation>
    </message>
    <message>
        <source>Best of 5</source>
        <translation>5 düello</translation>
    </message>
    <message>
        <source>Best of 7</source>
        <translation>7 düello</translation>
    </message>
</context>
<context>
    <name>DuelLab</name>
    <message>
        <source>&amp;First player:</source>
        <translation>&amp;Birinci oyuncu:</translation>
    </message>
    <message>
        <source>&amp;Second player:</source>
        <translation>İki&amp;nci oyuncu:</translation>
    </message>
</context>
<context>
    <name>DuelPage</name>
    <message>
        <source>Far hand</source>
        <translation>Karşıdaki oyuncunun kartları</translation>
    </message>
    <message>
        <source>Near hand</source>
        <translation>Öndeki oyuncunun kartları</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>Aynı kartlarla</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>İnceleme</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Turlar</translation>
    </message>
    <message>
        <source>The rounds will be listed here.</source>
        <translation>Oynanan turlar burada görünür.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kartlar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Back to your last game</source>
        <translation>Önceki oyuna dön</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Sıradaki hata</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Bir tur oynat</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Yeniden dene</translation>
    </message>
    <message>
        <source>Play the &amp;first card</source>
        <translation>&amp;Birinci kartı oyna</translation>
    </message>
    <message>
        <source>Play the &amp;second card</source>
        <translation>İ&amp;kinci kartı oyna</translation>
    </message>
    <message>
        <source>Play the &amp;third card</source>
        <translation>Üçü&amp;ncü kartı oyna</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>İ&amp;pucu</translation>
    </message>
    <message>
        <source>&amp;Step one round</source>
        <translation>&amp;Bir tur oynat</translation>
    </message>
</context>
<context>
    <name>DuelRules</name>
    <message>
        <source>Duel</source>
        <translation>Düello</translation>
    </message>
    <message>
        <source>{high} beats {low}, so {card} scores {points}.</source>
        <translation>{card} daha güçlü ({high} &gt; {low}) ve {points} puan alır.</translation>
    </message>
    <message>
        <source>Ten cards are shuffled. Each player gets **three**, and four stay in the pile.

1.  Both players lay a card face down.
2.  The cards turn over together. The higher damage scores **{points} points**.
    Equal damage scores nothing.
3.  While the pile lasts, each player draws a card.

A card is played only once, and its type has no effect. After **five rounds** the
higher score wins. Equal scores are a draw.

**Tactical rules:** both hands are face up. One player leads a card and the other
answers it; the lead then alternates.

</source>
        <translation>On kart karıştırılır. Her oyuncuya **üç kart** dağıtılır, dördü destede kalır.

1. İki oyuncu da masaya kapalı birer kart koyar.
2. Kartlar birlikte açılır. Hasarı yüksek olan **{points} puan** alır. Hasarlar eşitse kimse puan almaz.
3. Deste bitene kadar her oyuncu birer kart çeker.

Her kart bir kez oynanır; kartın tipi sonucu etkilemez. **Beş turun** sonunda puanı yüksek olan kazanır. Puanlar eşitse oyun berabere biter.

**Taktik kurallar:** iki oyuncunun da kartları açıktır. Biri kart oynar, öteki karşılık verir. Önce oynayan her turda değişir.
</translation>
    </message>
</context>
<context>
    <name>DuelStatistics</name>
    <message>
        <source>Duel</source>
        <translation>Düello</translation>
    </message>
    <message>
        <source>Duels</source>
        <translation>Düello</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>En uzun seri</translation>
    </message>
    <message>
        <source>Your duels</source>
        <translation>Düelloların</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Beraberlik</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Yardım alındı</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Pes edildi</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Seri</translation>
    </message>
</context>
<context>
    <name>FailureDialog</name>
    <message>
        <source>Unexpected error</source>
        <translation>Beklenmeyen hata</translation>
    </message>
    <message>
        <source>Felek ran into a fault of its own. You can close this and go on playing.</source>
        <translation>Felek&apos;te bir hata oluştu. Bu pencereyi kapatıp oynamayı sürdürebilirsin.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Ayrıntılar</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>All games</source>
        <translation>Bütün oyunlar</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>No games yet. Each is listed here from its first move.</source>
        <translation>Henüz oyun yok. Her oyun ilk hamlesinden sonra burada listelenir.</translation>
    </message>
    <message>
        <source>Scores and history</source>
        <translation>Skorlar ve geçmiş</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Devam et</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Tekrarını izle</translation>
    </message>
    <message>
        <source>Export a &amp;workbook…</source>
        <translation>&amp;Excel dosyası olarak kaydet…</translation>
    </message>
    <message>
        <source>C&amp;lear the history…</source>
        <translation>&amp;Geçmişi temizle…</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Felek</source>
        <translation>Felek</translation>
    </message>
    <message>
        <source>Try your luck. Choose a game.</source>
        <translation>Şansını dene. Bir oyun seç.</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Çark</translation>
    </message>
    <message>
        <source>Spin, guess four numbers, and stop before you go bankrupt.</source>
        <translation>Çarkı çevir, dört sayı tahmin et, iflas etmeden puanını al.</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Düello</translation>
    </message>
    <message>
        <source>Ten Pokémon cards and five rounds against the computer.</source>
        <translation>Bilgisayara karşı on Pokémon kartı, beş tur.</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Birlikte oyna</translation>
    </message>
    <message>
        <source>Friends, family, teams</source>
        <translation>Arkadaşlar, aile, takımlar</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Görevler</translation>
    </message>
    <message>
        <source>Opponents and puzzles</source>
        <translation>Rakipler ve bulmacalar</translation>
    </message>
    <message>
        <source>Two computers</source>
        <translation>İki bilgisayar</translation>
    </message>
    <message>
        <source>Sit back and watch</source>
        <translation>Onlar oynasın, sen izle</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Sınıf</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Öğretmenler için</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Kim oynuyor?</translation>
    </message>
</context>
<context>
    <name>LabDialog</name>
    <message>
        <source>Lab</source>
        <translation>Laboratuvar</translation>
    </message>
    <message>
        <source>Show the &amp;theoretical figures</source>
        <translation>Teorik değerleri &amp;göster</translation>
    </message>
    <message>
        <source>&amp;Edit the wheel…</source>
        <translation>Çarkı d&amp;üzenle…</translation>
    </message>
    <message>
        <source>&amp;Workbook…</source>
        <translation>&amp;Excel dosyası…</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;Resim…</translation>
    </message>
    <message>
        <source>Works&amp;heet…</source>
        <translation>Çalış&amp;ma kâğıdı…</translation>
    </message>
</context>
<context>
    <name>LabRunControls</name>
    <message>
        <source>&amp;Number of games:</source>
        <translation>Oyun &amp;sayısı:</translation>
    </message>
    <message>
        <source>Experiment n&amp;umber:</source>
        <translation>Deney n&amp;umarası:</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Ba&amp;şlat</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>İ&amp;ptal</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>İlerleme</translation>
    </message>
</context>
<context>
    <name>LabSettling</name>
    <message>
        <source>Does it settle?</source>
        <translation>Teoriye yaklaşır mı?</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Oyun:</translation>
    </message>
    <message>
        <source>Run many games, and watch the experimental probability close in on the theoretical one. The same experiment number always gives the same result.</source>
        <translation>Çok sayıda oyun oynat; deneysel olasılığın teorik olasılığa yaklaşmasını izle. Aynı deney numarası hep aynı sonucu verir.</translation>
    </message>
    <message>
        <source>Dashed lines are the theoretical probabilities. At any one point, at least 95 runs in 100 lie in the shaded band.</source>
        <translation>Kesikli çizgiler teorik olasılıkları gösterir. Deney 100 kez yapılsa, her noktada en az 95&apos;inin gölgeli alanda kalması beklenir.</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>Oranlar</translation>
    </message>
</context>
<context>
    <name>LeagueTab</name>
    <message>
        <source>League</source>
        <translation>Puan durumu</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>league</comment>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>league</comment>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>league</comment>
        <translation>Beraberlik</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>league</comment>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Aranızdaki skor</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Rakip</translation>
    </message>
    <message>
        <source>Play a game with friends or family, and see here who leads.</source>
        <translation>Arkadaşlarınla ya da ailenle bir oyun oyna; kimin önde olduğu burada görünür.</translation>
    </message>
    <message>
        <source>The league counts finished games between people, but none with Reveal or a hint. A shared win is a win here, and a draw between those who share it.</source>
        <translation>Birlikte bitirdiğiniz oyunlar sayılır; yardım alınanlar sayılmaz. Birinciliği paylaşanlar galip sayılır, kendi aralarında ise berabere kalır.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>REVEAL IS ON: hidden cards and numbers are showing (Ctrl+D)</source>
        <translation>GİZLİLER GÖSTERİLİYOR: kapalı kartlar ve sayılar açık (Ctrl+D)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Oyun</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>Dosya&amp;lar</translation>
    </message>
    <message>
        <source>R&amp;ecent files</source>
        <translation>Son d&amp;osyalar</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Hamle</translation>
    </message>
    <message>
        <source>&amp;Classroom</source>
        <translation>&amp;Sınıf</translation>
    </message>
    <message>
        <source>Students&apos; &amp;code</source>
        <translation>Öğrenci k&amp;odları</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Ayarlar</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Hız</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Dil</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Araçlar</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Yeni oyun</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Yeni</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Çı&amp;kış</translation>
    </message>
    <message>
        <source>Players and &amp;rules…</source>
        <translation>Oyuncular ve k&amp;urallar…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>A&amp;ç…</translation>
    </message>
    <message>
        <source>Save a &amp;copy…</source>
        <translation>Ko&amp;pyasını kaydet…</translation>
    </message>
    <message>
        <source>Write a &amp;starter file…</source>
        <translation>&amp;Başlangıç dosyası oluştur…</translation>
    </message>
    <message>
        <source>&amp;Play a player file…</source>
        <translation>&amp;Oyuncu dosyasıyla oyna…</translation>
    </message>
    <message>
        <source>&amp;Reload player files</source>
        <translation>Oyuncu dosyalarını &amp;yeniden yükle</translation>
    </message>
    <message>
        <source>Same &amp;deal again</source>
        <translation>Aynı oyunu yeni&amp;den oyna</translation>
    </message>
    <message>
        <source>Game by &amp;number…</source>
        <translation>N&amp;umarayla oyun aç…</translation>
    </message>
    <message>
        <source>&amp;Scores and history…</source>
        <translation>&amp;Skorlar ve geçmiş…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Skorlar</translation>
    </message>
    <message>
        <source>Probability &amp;lab…</source>
        <translation>Olasılık &amp;laboratuvarı…</translation>
    </message>
    <message>
        <source>&amp;Pick a name…</source>
        <translation>&amp;İsim çek…</translation>
    </message>
    <message>
        <source>Class &amp;show…</source>
        <translation>Sınıf &amp;yarışması…</translation>
    </message>
    <message>
        <source>&amp;Check my player…</source>
        <translation>Oyuncumu d&amp;ene…</translation>
    </message>
    <message>
        <source>&amp;Mark a class…</source>
        <translation>Sınıfa &amp;not ver…</translation>
    </message>
    <message>
        <source>&amp;Tournament of .py files…</source>
        <translation>.py dosyalarıyla &amp;turnuva…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Geri &amp;al</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Yinele</translation>
    </message>
    <message>
        <source>O&amp;dds at the wheel</source>
        <translation>Çarkın &amp;olasılıkları</translation>
    </message>
    <message>
        <source>&amp;Reveal</source>
        <translation>&amp;Gizlileri göster</translation>
    </message>
    <message>
        <source>Card &amp;tracker</source>
        <translation>&amp;Kart takibi</translation>
    </message>
    <message>
        <source>&amp;Objects panel</source>
        <translation>&amp;Nesneler paneli</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Tam ekran</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tam ekran</translation>
    </message>
    <message>
        <source>Your &amp;name…</source>
        <translation>&amp;Adın…</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Ses</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ses</translation>
    </message>
    <message>
        <source>Use a folder of card &amp;pictures…</source>
        <translation>Kart &amp;resimlerini klasörden al…</translation>
    </message>
    <message>
        <source>Use &amp;Felek&apos;s own pictures</source>
        <translation>&amp;Felek&apos;in kendi resimlerini kullan</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Kurallar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>Kı&amp;lavuz</translation>
    </message>
    <message>
        <source>&amp;About Felek</source>
        <translation>Felek &amp;hakkında</translation>
    </message>
    <message>
        <source>My &amp;wheels…</source>
        <translation>Çar&amp;klarım…</translation>
    </message>
    <message>
        <source>&amp;Wheel</source>
        <translation>Ça&amp;rk</translation>
    </message>
    <message>
        <source>&amp;Duel</source>
        <translation>&amp;Düello</translation>
    </message>
    <message>
        <source>Watch &amp;two computers</source>
        <translation>İki &amp;bilgisayarı izle</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>Bul&amp;macalar</translation>
    </message>
    <message>
        <source>&amp;Challenges</source>
        <translation>Gör&amp;evler</translation>
    </message>
    <message>
        <source>Home &amp;page</source>
        <translation>Ana &amp;sayfa</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana sayfa</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Yavaş</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Hızlı</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>&amp;Anında</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>&amp;Sistemle aynı</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Açık</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Koyu</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Kılavuz</translation>
    </message>
    <message>
        <source>&amp;Playing</source>
        <translation>&amp;Oynamak</translation>
    </message>
    <message>
        <source>&amp;Teachers</source>
        <translation>Öğre&amp;tmenler</translation>
    </message>
    <message>
        <source>&amp;Students</source>
        <translation>Öğre&amp;nciler</translation>
    </message>
    <message>
        <source>&amp;Lecturers</source>
        <translation>Öğretim ü&amp;yeleri</translation>
    </message>
    <message>
        <source>&amp;Installing</source>
        <translation>&amp;Kurulum</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Geri</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>MarksDialog</name>
    <message>
        <source>Mark a class</source>
        <translation>Sınıfa not ver</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>&amp;Not ver</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>İ&amp;ptal</translation>
    </message>
    <message>
        <source>Choose the zip from your course site, or its folder, or drop either here. Every student gets a mark from 0 to 100, which has no luck in it: the same file always gets the same mark.</source>
        <translation>Ders sitesinden indirdiğin zip dosyasını ya da klasörünü seç veya buraya bırak. Her öğrenci 0 ile 100 arasında bir not alır. Notta şans payı yoktur: aynı dosya her zaman aynı notu alır.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notlar</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Geri bildirim</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Dosya</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>İlerleme</translation>
    </message>
    <message>
        <source>F&amp;orget the results…</source>
        <translation>&amp;Sonuçları sil…</translation>
    </message>
    <message>
        <source>&amp;Workbook…</source>
        <translation>&amp;Excel dosyası…</translation>
    </message>
    <message>
        <source>Feedback &amp;pages…</source>
        <translation>&amp;Geri bildirimler…</translation>
    </message>
    <message>
        <source>Z&amp;ip for Moodle…</source>
        <translation>&amp;Moodle için zip…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Your name</source>
        <translation>Adın</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Ad:</translation>
    </message>
    <message>
        <source>Leave it empty to play without a name.</source>
        <translation>Adsız oynamak için boş bırak.</translation>
    </message>
</context>
<context>
    <name>NumberDialog</name>
    <message>
        <source>Game by number</source>
        <translation>Numarayla oyun aç</translation>
    </message>
    <message>
        <source>Game &amp;number:</source>
        <translation>Oyun &amp;numarası:</translation>
    </message>
    <message>
        <source>The same number gives the same game on every computer.</source>
        <translation>Aynı numara her bilgisayarda aynı oyunu verir.</translation>
    </message>
</context>
<context>
    <name>ObjectsPanel</name>
    <message>
        <source>Objects</source>
        <translation>Nesneler</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Nesne</translation>
    </message>
    <message>
        <source>Class or value</source>
        <translation>Sınıf ya da değer</translation>
    </message>
</context>
<context>
    <name>OddsPanel</name>
    <message>
        <source>Odds</source>
        <translation>Olasılıklar</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Çıktı</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Olasılık</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Yüzde</translation>
    </message>
</context>
<context>
    <name>PastePreview</name>
    <message>
        <source>What you copied</source>
        <translation>Kopyaladıkların</translation>
    </message>
    <message>
        <source>&amp;Name of the list:</source>
        <translation>Listenin &amp;adı:</translation>
    </message>
    <message>
        <source>Choose above each column what it is. Press a row to switch it on or off.</source>
        <translation>Her sütunun ne olduğunu üstündeki kutudan seç. Bir satırı almak ya da çıkarmak için üstüne bas.</translation>
    </message>
    <message>
        <source>Copied rows</source>
        <translation>Kopyalanan satırlar</translation>
    </message>
    <message>
        <source>Space switches a row on or off.</source>
        <translation>Boşluk tuşu satırı alır ya da çıkarır.</translation>
    </message>
    <message>
        <source>&amp;Show answers</source>
        <translation>&amp;Cevapları göster</translation>
    </message>
    <message>
        <source>Puts the selected row, such as a text to read, in front of the next question. Press again for one more question.</source>
        <translation>Seçili satırı, örneğin bir okuma metnini, sonraki sorunun başına koyar. Bir soruya daha eklemek için yeniden bas.</translation>
    </message>
    <message>
        <source>Add to the next &amp;question</source>
        <translation>&amp;Sonraki soruya ekle</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Yapıştır</translation>
    </message>
</context>
<context>
    <name>PickerOddsPanel</name>
    <message>
        <source>Odds</source>
        <translation>Olasılıklar</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiket</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Olasılık</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Yüzde</translation>
    </message>
</context>
<context>
    <name>PickerPage</name>
    <message>
        <source>Prize wheel</source>
        <translation>Ödül çarkı</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Sınıf listesi</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Yapıştır</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Düzenle</translation>
    </message>
    <message>
        <source>What came up</source>
        <translation>Gelen</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Yok</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Çevir</translation>
    </message>
    <message>
        <source>Paste a class list</source>
        <translation>Sınıf listesini yapıştır</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Çıkanlar</translation>
    </message>
    <message>
        <source>Back to your last game</source>
        <translation>Önceki oyuna dön</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Çevirmeler</translation>
    </message>
    <message>
        <source>&amp;Absent</source>
        <translation>&amp;Yok</translation>
    </message>
    <message>
        <source>Your spins will be listed here.</source>
        <translation>Çarkı çevirdikçe sonuçlar burada görünür.</translation>
    </message>
    <message>
        <source>Put everyone back</source>
        <translation>Herkesi geri koy</translation>
    </message>
    <message>
        <source>Same game</source>
        <translation>Bu oyunu tekrarla</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Öğrenciler</translation>
    </message>
    <message>
        <source>Space marks a pupil absent for today, or present again.</source>
        <translation>Boşluk tuşu öğrenciyi bugün için yok ya da yeniden var yazar.</translation>
    </message>
    <message>
        <source>&amp;Spin</source>
        <translation>Çe&amp;vir</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Konum:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Dosya &amp;türü:</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Hamle</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>İleri</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Buradan devam et</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Oynat ya da duraklat</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>### Anywhere

- **Ctrl+1** Wheel, **Ctrl+2** Duel
- **Ctrl+3** Two computers, **Ctrl+4** Puzzles, **Ctrl+0** Home
- **Ctrl+N** New game
- **Ctrl+Shift+N** Players and rules
- **Ctrl+R** Same deal again
- **Ctrl+G** Game by number
- **Ctrl+Z**, **Ctrl+Shift+Z** Undo, redo
- **Ctrl+O**, **Ctrl+S** Open, save a copy
- **Ctrl+H** History, **Ctrl+L** Lab
- **Ctrl+T** Card tracker, **F9** Odds
- **F12** Objects panel, **Ctrl+D** Reveal
- **Ctrl+M** Sound, **F11** Full screen
- **Ctrl+Q** Quit
</source>
        <translation>### Her yerde

- **Ctrl+1** Çark, **Ctrl+2** Düello
- **Ctrl+3** İki bilgisayar, **Ctrl+4** Bulmacalar, **Ctrl+0** Ana sayfa
- **Ctrl+N** Yeni oyun
- **Ctrl+Shift+N** Oyuncular ve kurallar
- **Ctrl+R** Aynı oyun
- **Ctrl+G** Numarayla oyun
- **Ctrl+Z**, **Ctrl+Shift+Z** Geri al, yinele
- **Ctrl+O**, **Ctrl+S** Aç, kopyasını kaydet
- **Ctrl+H** Skorlar, **Ctrl+L** Laboratuvar
- **Ctrl+T** Kart takibi, **F9** Olasılıklar
- **F12** Nesneler paneli, **Ctrl+D** Gizlileri göster
- **Ctrl+M** Ses, **F11** Tam ekran
- **Ctrl+Q** Çıkış
</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tuşlar</translation>
    </message>
    <message>
        <source>Keys of the games</source>
        <translation>Oyunların tuşları</translation>
    </message>
    <message>
        <source>### Wheel

- **C** spins and **S** takes the points.
- **1** to **9**, and **0** for 10, pick a number.
- **Backspace** takes it back.
- **R** picks for you, and **Enter** confirms.

### Duel

- **1**, **2**, **3** play a card.
- Or use the **arrows** and **Enter**.
- **H** gives a hint in a tactical duel.

### Two computers

- **Space** pauses and goes on.
- **Right** steps one round.

A move key or a click skips an animation.

</source>
        <translation>### Çark

- **C** çevirir, **S** oyunu bitirir.
- **1**–**9** sayı seçer; 10 için **0**.
- **Backspace** son sayıyı geri alır.
- **R** senin için seçer, **Enter** onaylar.

### Düello

- **1**, **2**, **3** kart oynar.
- **Oklar** kart seçer, **Enter** oynar.
- **H** taktik düelloda ipucu verir.

### İki bilgisayar

- **Boşluk** duraklatır ve sürdürür.
- **Sağ ok** bir tur ilerletir.

Animasyonu geçmek için tıkla ya da bir hamle tuşuna bas.
</translation>
    </message>
</context>
<context>
    <name>SeatingDialog</name>
    <message>
        <source>Play a player file</source>
        <translation>Oyuncu dosyasıyla oyna</translation>
    </message>
    <message>
        <source>&amp;First player:</source>
        <translation>&amp;Birinci oyuncu:</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Dosya…</translation>
    </message>
    <message>
        <source>&amp;Second player:</source>
        <translation>İki&amp;nci oyuncu:</translation>
    </message>
    <message>
        <source>Choose a player file</source>
        <translation>Bir oyuncu dosyası seç</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Kurallar:</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Tactical</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>İ&amp;ptal</translation>
    </message>
</context>
<context>
    <name>ShowDialog</name>
    <message>
        <source>Class show</source>
        <translation>Sınıf yarışması</translation>
    </message>
    <message>
        <source>Unfinished:</source>
        <translation>Bitmemiş:</translation>
    </message>
    <message>
        <source>Unfinished shows</source>
        <translation>Bitmemiş yarışmalar</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Devam et</translation>
    </message>
    <message>
        <source>How many teams?</source>
        <translation>Kaç takım var?</translation>
    </message>
    <message>
        <source>How many &amp;rounds?</source>
        <translation>Kaç &amp;tur oynanacak?</translation>
    </message>
    <message>
        <source>Which wheel?</source>
        <translation>Hangi çark?</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Çark</translation>
    </message>
    <message>
        <source>Prize wheel</source>
        <translation>Ödül çarkı</translation>
    </message>
    <message>
        <source>Set of questions</source>
        <translation>Soru listesi</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>A&amp;dını değiştir…</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Sorular</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Soru</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Cevap</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Yapıştır</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Satırı sil</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Show &amp;answers</source>
        <translation>&amp;Cevapları göster</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Oyna</translation>
    </message>
    <message>
        <source>&amp;Save a copy…</source>
        <translation>Ko&amp;pyasını kaydet…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>ShowPage</name>
    <message>
        <source>Prize wheel</source>
        <translation>Ödül çarkı</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Çevir</translation>
    </message>
    <message>
        <source>Back to your last game</source>
        <translation>Önceki oyuna dön</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Cevabı göster</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ Doğru</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Doğru</translation>
    </message>
    <message>
        <source>✗ Wrong</source>
        <translation>✗ Yanlış</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Yanlış</translation>
    </message>
    <message>
        <source>Pick for me</source>
        <translation>Benim için seç</translation>
    </message>
    <message>
        <source>Drawn numbers</source>
        <translation>Çekilen sayılar</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Onayla</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>Same game</source>
        <translation>Bu oyunu tekrarla</translation>
    </message>
    <message>
        <source>&amp;Spin</source>
        <translation>Çe&amp;vir</translation>
    </message>
    <message>
        <source>Show the &amp;answer</source>
        <translation>&amp;Cevabı göster</translation>
    </message>
    <message>
        <source>R&amp;ight</source>
        <translation>Doğ&amp;ru</translation>
    </message>
    <message>
        <source>&amp;Wrong</source>
        <translation>Ya&amp;nlış</translation>
    </message>
    <message>
        <source>&amp;Pick for me</source>
        <translation>Benim için &amp;seç</translation>
    </message>
    <message>
        <source>&amp;Confirm the guess</source>
        <translation>Tahmini &amp;onayla</translation>
    </message>
</context>
<context>
    <name>TournamentDialog</name>
    <message>
        <source>Tournament</source>
        <translation>Turnuva</translation>
    </message>
    <message>
        <source>Also playing:</source>
        <translation>Ayrıca oynayanlar:</translation>
    </message>
    <message>
        <source>random</source>
        <translation>rastgele</translation>
    </message>
    <message>
        <source>thrifty</source>
        <translation>tutumlu</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>kusursuz</translation>
    </message>
    <message>
        <source>R&amp;ules:</source>
        <translation>Ku&amp;rallar:</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Tactical</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>&amp;Games a pair:</source>
        <translation>Eşleşme başına &amp;oyun:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>Toh&amp;um:</translation>
    </message>
    <message>
        <source>&amp;Hide the results until the final</source>
        <translation>Sonuçları finale kadar &amp;gizle</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Ba&amp;şlat</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>İ&amp;ptal</translation>
    </message>
    <message>
        <source>F&amp;orget the results…</source>
        <translation>&amp;Sonuçları sil…</translation>
    </message>
    <message>
        <source>Choose the zip from your course site, or its folder, or drop either here. Every pair of players gets the same deals, each from both seats.</source>
        <translation>Ders sitesinden indirdiğin zip dosyasını ya da klasörünü seç veya buraya bırak. Her eşleşmede aynı dağıtımlar iki taraftan da oynanır.</translation>
    </message>
    <message>
        <source>The results are in. Show the final to find out who has won.</source>
        <translation>Sonuçlar hazır. Kimin kazandığını öğrenmek için finali göster.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>İlerleme</translation>
    </message>
    <message>
        <source>&amp;Show the final</source>
        <translation>&amp;Finali göster</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Tekrarını i&amp;zle</translation>
    </message>
    <message>
        <source>&amp;Workbook…</source>
        <translation>&amp;Excel dosyası…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>TournamentResults</name>
    <message>
        <source>Ranking</source>
        <translation>Sıralama</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Çapraz tablo</translation>
    </message>
    <message>
        <source>Wins less losses of the row&apos;s player against the column&apos;s. Double-click a cell for its games.</source>
        <translation>Satırdaki oyuncunun sütundakine karşı galibiyet ve yenilgi farkı. Oyunları görmek için hücreye çift tıkla.</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Hatalar</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rakip</translation>
    </message>
    <message>
        <source>A player that is out loses all its games, however these ended.</source>
        <translation>Elenen oyuncu, nasıl bitmiş olursa olsun bütün oyunlarını kaybetmiş sayılır.</translation>
    </message>
</context>
<context>
    <name>WheelChooser</name>
    <message>
        <source>Wheel</source>
        <translation>Çark</translation>
    </message>
    <message>
        <source>Prize wheel</source>
        <translation>Ödül çarkı</translation>
    </message>
    <message>
        <source>Which wheel?</source>
        <translation>Hangi çark?</translation>
    </message>
    <message>
        <source>How many players or teams?</source>
        <translation>Kaç oyuncu ya da takım var?</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Adlar</translation>
    </message>
</context>
<context>
    <name>WheelEditor</name>
    <message>
        <source>Wheel editor</source>
        <translation>Çark düzenleyici</translation>
    </message>
    <message>
        <source>W&amp;heel:</source>
        <translation>Ça&amp;rk:</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Çark</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Yeni</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>Çoğ&amp;alt</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>A&amp;dını değiştir…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Prize wheel</source>
        <translation>Ödül çarkı</translation>
    </message>
    <message>
        <source>&amp;Keep score</source>
        <translation>P&amp;uan tutulsun</translation>
    </message>
    <message>
        <source>Remove after it &amp;comes up</source>
        <translation>Gelen dili&amp;m çarktan çıksın</translation>
    </message>
    <message>
        <source>Star&amp;t:</source>
        <translation>&amp;Başlangıç:</translation>
    </message>
    <message>
        <source>Num&amp;bers:</source>
        <translation>&amp;Sayılar:</translation>
    </message>
    <message>
        <source>Dra&amp;wn:</source>
        <translation>Çek&amp;ilen:</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Dilimler</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ekle</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Çı&amp;kar</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Yukarı taşı</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Aşağı taşı</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Yapıştır</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Oyna</translation>
    </message>
    <message>
        <source>Play in t&amp;eams…</source>
        <translation>&amp;Takımlarla oyna…</translation>
    </message>
    <message>
        <source>Send to the &amp;lab</source>
        <translation>&amp;Laboratuvara gönder</translation>
    </message>
    <message>
        <source>&amp;Save a copy…</source>
        <translation>Ko&amp;pyasını kaydet…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>WheelLab</name>
    <message>
        <source>Wheel</source>
        <translation>Çark</translation>
    </message>
    <message>
        <source>&amp;Outcome:</source>
        <translation>Çı&amp;ktı:</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Çıktı</translation>
    </message>
    <message>
        <source>Stop at a score of</source>
        <translation>Hedef puan</translation>
    </message>
</context>
<context>
    <name>WheelNameDialog</name>
    <message>
        <source>Name of the wheel</source>
        <translation>Çarkın adı</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Ad:</translation>
    </message>
</context>
<context>
    <name>WheelPage</name>
    <message>
        <source>Prize wheel</source>
        <translation>Ödül çarkı</translation>
    </message>
    <message>
        <source>Drawn numbers</source>
        <translation>Çekilen sayılar</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Çevir</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>Same game</source>
        <translation>Bu oyunu tekrarla</translation>
    </message>
    <message>
        <source>Pick for me</source>
        <translation>Benim için seç</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Çevirmeler</translation>
    </message>
    <message>
        <source>Back to your last game</source>
        <translation>Önceki oyuna dön</translation>
    </message>
    <message>
        <source>Your spins will be listed here.</source>
        <translation>Çarkı çevirdikçe sonuçlar burada görünür.</translation>
    </message>
    <message>
        <source>&amp;Spin</source>
        <translation>Çe&amp;vir</translation>
    </message>
    <message>
        <source>&amp;Take the points</source>
        <translation>Puanı al ve &amp;bitir</translation>
    </message>
    <message>
        <source>&amp;Confirm the guess</source>
        <translation>Tahmini &amp;onayla</translation>
    </message>
    <message>
        <source>&amp;Pick for me</source>
        <translation>Benim için &amp;seç</translation>
    </message>
</context>
<context>
    <name>WheelRules</name>
    <message>
        <source>Wheel</source>
        <translation>Çark</translation>
    </message>
    <message>
        <source>Prize wheel</source>
        <translation>Ödül çarkı</translation>
    </message>
    <message>
        <source>Drawn numbers</source>
        <translation>Çekilen sayılar</translation>
    </message>
    <message>
        <source>Guessing 1 2 3 4 makes two hits here.</source>
        <translation>Bu örnekte 1 2 3 4 tahmini iki isabet getirir.</translation>
    </message>
</context>
<context>
    <name>WheelSpinControls</name>
    <message>
        <source>&amp;Start over</source>
        <translation>&amp;Baştan başla</translation>
    </message>
</context>
<context>
    <name>WheelSpins</name>
    <message>
        <source>What comes up?</source>
        <translation>Ne geliyor?</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Çark</translation>
    </message>
    <message>
        <source>Prize wheel</source>
        <translation>Ödül çarkı</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Dilimler</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>İsabet</translation>
    </message>
</context>
<context>
    <name>WheelStatistics</name>
    <message>
        <source>Wheel</source>
        <translation>Çark</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>En yüksek puan</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Ortalama</translation>
    </message>
    <message>
        <source>Bankruptcies</source>
        <translation>İflas</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Pes edildi</translation>
    </message>
    <message>
        <source>Your last games</source>
        <translation>Son oyunların</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>En yüksek puanlar</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puan</translation>
    </message>
</context>
<context>
    <name>WheelStopping</name>
    <message>
        <source>When should I stop?</source>
        <translation>Ne zaman durmalıyım?</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Çark</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>Hedef puan</translation>
    </message>
    <message>
        <source>Stop at a score of</source>
        <translation>Hedef puan</translation>
    </message>
    <message>
        <source>Stop after so many spins</source>
        <translation>Şu kadar çevirmeden sonra dur</translation>
    </message>
    <message>
        <source>Spins, at most</source>
        <translation>En çok çevirme</translation>
    </message>
</context>
<context>
    <name>WheelStoppingResult</name>
    <message>
        <source>Final scores</source>
        <translation>Son puanlar</translation>
    </message>
</context>
<context>
    <name>WheelTwoSpins</name>
    <message>
        <source>Two spins</source>
        <translation>İki çevirme</translation>
    </message>
    <message>
        <source>Prize wheel</source>
        <translation>Ödül çarkı</translation>
    </message>
    <message>
        <source>&amp;First spin:</source>
        <translation>&amp;1. çevirme:</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Çark</translation>
    </message>
    <message>
        <source>Seco&amp;nd spin:</source>
        <translation>&amp;2. çevirme:</translation>
    </message>
    <message>
        <source>Second spin</source>
        <translation>2. çevirme</translation>
    </message>
    <message>
        <source>Table of outcomes</source>
        <translation>Çıktı tablosu</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Toplamlar</translation>
    </message>
</context>
</TS>
