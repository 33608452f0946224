# SPDX-License-Identifier: GPL-2.0-or-later
"""The names and sizes of DOOM 1.9's tables (id Software), which patches are written against."""


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


THING_COUNT = 137
STATE_COUNT = 967
WEAPON_COUNT = 9
AMMO_COUNT = 4
NO_AMMO = 5

SPRITES = _words(
    """
    TROO SHTG PUNG PISG PISF SHTF SHT2 CHGG CHGF MISG MISF SAWG PLSG PLSF BFGG BFGF BLUD PUFF BAL1 BAL2
    PLSS PLSE MISL BFS1 BFE1 BFE2 TFOG IFOG PLAY POSS SPOS VILE FIRE FATB FBXP SKEL MANF FATT CPOS SARG
    HEAD BAL7 BOSS BOS2 SKUL SPID BSPI APLS APBX CYBR PAIN SSWV KEEN BBRN BOSF ARM1 ARM2 BAR1 BEXP FCAN
    BON1 BON2 BKEY RKEY YKEY BSKU RSKU YSKU STIM MEDI SOUL PINV PSTR PINS MEGA SUIT PMAP PVIS CLIP AMMO
    ROCK BROK CELL CELP SHEL SBOX BPAK BFUG MGUN CSAW LAUN PLAS SHOT SGN2 COLU SMT2 GOR1 POL2 POL5 POL4
    POL3 POL1 POL6 GOR2 GOR3 GOR4 GOR5 SMIT COL1 COL2 COL3 COL4 CAND CBRA COL6 TRE1 TRE2 ELEC CEYE FSKU
    COL5 TBLU TGRN TRED SMBT SMGT SMRT HDB1 HDB2 HDB3 HDB4 HDB5 HDB6 POB1 POB2 BRS1 TLMP TLP2
    """
)
SOUNDS = _words(
    """
    none pistol shotgn sgcock dshtgn dbopn dbcls dbload plasma bfg sawup sawidl sawful sawhit rlaunc
    rxplod firsht firxpl pstart pstop doropn dorcls stnmov swtchn swtchx plpain dmpain popain vipain
    mnpain pepain slop itemup wpnup oof telept posit1 posit2 posit3 bgsit1 bgsit2 sgtsit cacsit brssit
    cybsit spisit bspsit kntsit vilsit mansit pesit sklatk sgtatk skepch vilatk claw skeswg pldeth
    pdiehi podth1 podth2 podth3 bgdth1 bgdth2 sgtdth cacdth skldth brsdth cybdth spidth bspdth vildth
    kntdth pedth skedth posact bgact dmact bspact bspwlk vilact noway barexp punch hoof metal chgun tink
    bdopn bdcls itmbk flame flamst getpow bospit boscub bossit bospn bosdth manatk mandth sssit ssdth
    keenpn keendt skeact skesit skeatk radio
    """
)
MUSIC = _words(
    """
    e1m1 e1m2 e1m3 e1m4 e1m5 e1m6 e1m7 e1m8 e1m9 e2m1 e2m2 e2m3 e2m4 e2m5 e2m6 e2m7 e2m8 e2m9 e3m1 e3m2
    e3m3 e3m4 e3m5 e3m6 e3m7 e3m8 e3m9 inter intro bunny victor introa runnin stalks countd betwee doom
    the_da shawn ddtblu in_cit dead stlks2 theda2 doom2 ddtbl2 runni2 dead2 stlks3 romero shawn2 messag
    count2 ddtbl3 ampie theda3 adrian messg2 romer2 tense shawn3 openin evil ultima read_m dm2ttl dm2int
    """
)
# As [CODEPTR] spells them. Vanilla's names have the prefix A_.
ACTIONS = _words(
    """
    Light0 WeaponReady Lower Raise Punch ReFire FirePistol Light1 FireShotgun Light2 FireShotgun2
    CheckReload OpenShotgun2 LoadShotgun2 CloseShotgun2 FireCGun GunFlash FireMissile Saw FirePlasma
    BFGsound FireBFG BFGSpray Explode Pain PlayerScream Fall XScream Look Chase FaceTarget PosAttack
    Scream SPosAttack VileChase VileStart VileTarget VileAttack StartFire Fire FireCrackle Tracer
    SkelWhoosh SkelFist SkelMissile FatRaise FatAttack1 FatAttack2 FatAttack3 BossDeath CPosAttack
    CPosRefire TroopAttack SargAttack HeadAttack BruisAttack SkullAttack Metal SpidRefire BabyMetal
    BspiAttack Hoof CyberAttack PainAttack PainDie KeenDie BrainPain BrainScream BrainDie BrainAwake
    BrainSpit SpawnSound SpawnFly BrainExplode
    """
)
# By bit, from 0.
FLAGS = _words(
    """
    SPECIAL SOLID SHOOTABLE NOSECTOR NOBLOCKMAP AMBUSH JUSTHIT JUSTATTACKED SPAWNCEILING NOGRAVITY
    DROPOFF PICKUP NOCLIP SLIDE FLOAT TELEPORT MISSILE DROPPED SHADOW NOBLOOD CORPSE INFLOAT COUNTKILL
    COUNTITEM SKULLFLY NOTDMATCH TRANSLATION1 TRANSLATION2
    """
)
